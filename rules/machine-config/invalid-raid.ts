import { checkEach, defineRule, type Field } from '../../src/rule-api/index.ts';
import { onSpec3 } from './support/checks.ts';
import { cannotRender, NOT_VALID } from './support/effects.ts';
import { storageOf } from './support/entries.ts';
import { withStorage } from './support/examples.ts';
import { checkCleanPath } from './support/formats.ts';

const WITHOUT_SPARES = ['linear', 'raid0', '0', 'stripe'];
const LEVELS = [...WITHOUT_SPARES, 'mirror', ...['1', '4', '5', '6', '10'].flatMap((level) => [`raid${level}`, level])];

function checkArray(array: Field): void {
  const [level, devices, spares] = [array.get('level'), array.get('devices'), array.get('spares')];
  level.need();
  level.mustBeOneOf(LEVELS);
  devices.need();
  checkEach(devices.knownItems, checkCleanPath);
  if (WITHOUT_SPARES.includes(level.text) && spares.number !== 0)
    spares.refuseValue('an array of this level cannot have spares');
}

export const invalidRaid = defineRule({
  id: 'machine-config/invalid-raid',
  severity: 'error',
  summary: 'Ignition refuses a RAID array.',
  why: 'An array needs a level that mdadm knows, and the full paths of its devices.',
  source: 'coreos/ignition config/v3_5/types/raid.go',
  effect: cannotRender(NOT_VALID),
  help: 'Correct the array.',
  examples: () => ({
    failing: withStorage('raid', 'name: data, level: raid2, devices: [/dev/sdb, /dev/sdc]'),
    passing: withStorage('raid', 'name: data, level: raid1, devices: [/dev/sdb, /dev/sdc]'),
  }),
  check: onSpec3((root) => checkEach(storageOf(root, 'raid'), checkArray)),
});
