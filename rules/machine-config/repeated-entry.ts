import { defineRule, type Effect, type Field, quote, relatedTo, repeatsAmong } from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import { dropinsOf, isSpec3, nodesOf, unitsOf } from '../../src/rule-api/views.ts';
import { onIgnition } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { ignition } from './support/examples.ts';

const UNITS = '/etc/systemd/system';

function reportClash(later: Field, key: string, first: Field, effect?: Effect): void {
  later.get(key).report(`This config defines ${quote(later.get(key).value)} twice.`, {
    effect,
    ...relatedTo(first, 'The other definition.'),
  });
}

function checkRepeats(entries: readonly Field[], key: string): void {
  for (const [later, first] of repeatsAmong(entries, (entry) => entry.get(key).text || undefined))
    reportClash(later, key, first);
}

/** The units and drop-ins that have contents, by the path that they are written to. */
function unitFiles(config: Field): Map<unknown, Field> {
  const written = unitsOf(config).flatMap((unit): [string, Field][] => {
    const path = `${UNITS}/${unit.get('name').text}`;
    return [
      [path, unit],
      ...dropinsOf(unit).map((each): [string, Field] => [`${path}.d/${each.get('name').text}`, each]),
    ];
  });
  return new Map(written.filter(([, entry]) => entry.get('contents').value));
}

const twoFiles = (second: string): string => ignition(`storage: {files: [{path: /etc/motd}, {path: ${second}}]}`);

export const repeatedEntry = defineRule({
  id: 'machine-config/repeated-entry',
  severity: 'error',
  summary: 'One MachineConfig defines a path, unit or drop-in twice.',
  why: 'A later MachineConfig may replace what an earlier one wrote, but within one config Ignition refuses repeats.',
  source: 'coreos/ignition config/validate/validate.go, config/v3_5/types/config.go',
  effect: cannotRender('duplicate entry defined'),
  help: 'Merge the two entries.',
  examples: () => ({ failing: twoFiles('/etc/motd'), passing: twoFiles('/etc/issue') }),
  check: onIgnition((config, { release }) => {
    if (!isSpec3(config)) return;
    checkRepeats(nodesOf(config), 'path');
    for (const entries of [unitsOf(config), ...unitsOf(config).map(dropinsOf)]) checkRepeats(entries, 'name');
    if (!isIn(release, { from: '4.16' })) return;
    const units = unitFiles(config);
    for (const node of nodesOf(config)) {
      const unit = units.get(node.get('path').value);
      if (unit) reportClash(node, 'path', unit, cannotRender('path conflicts with systemd unit or dropin'));
    }
  }),
});
