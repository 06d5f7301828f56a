import { INSTALLER_CRASHES } from '../../src/rule-api/effects.ts';
import { inPool } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, quote, unique, whereKnown } from '../../src/rule-api/index.ts';
import {
  INSTALLER,
  isUuidInAnyForm,
  onPlatform,
  type POWER_VS_POOL,
  poolBlocks,
  type View,
} from '../../src/rule-api/install-config.ts';
import { own } from '../../src/rule-api/values.ts';

const LIMITS: Readonly<Record<string, { memoryGiB: number; cores: number }>> = {
  s922: { memoryGiB: 942, cores: 15 },
  e980: { memoryGiB: 15307, cores: 143 },
};

function checkProcessors({ fields: { processors, procType, sysType } }: View<typeof POWER_VS_POOL>): void {
  const { value } = processors;
  if (value === undefined) return;
  const [cores, least] = [Number(value), procType.text === 'Dedicated' ? 1 : 0.5];
  const most = own(LIMITS, sysType.text)?.cores ?? cores;
  if (typeof value === 'string' && /^[-+]?\d+$/.test(value))
    processors.refuseValue('it must be unquoted, or have a decimal point', { effect: INSTALLER_CRASHES });
  else if (typeof value === 'string' && !/^[-+]?(?=\.?\d)\d*\.(?:25|5|75)?0*$/.test(value))
    processors.refuseValue('it must be a multiple of 0.25');
  else if (cores !== 0 && cores < least) processors.refuseValue(`it must be at least ${least}`);
  else processors.expect(() => cores <= most, `be at most ${most} on ${quote(sysType.text)}`);
}

export const powervsBadPool = defineRule(INSTALLER, {
  id: 'install-config/powervs-bad-pool',
  summary: "A PowerVS pool's processors, memory or volumes are refused.",
  why: 'processors is an unquoted integer or a quoted decimal. A quoted integer crashes the installer.',
  source: 'openshift/installer pkg/types/powervs/validation/machinepool.go',
  help: 'Keep within the system type\'s limits, and write processors like 2 or "0.5".',
  examples: () => inPool('powervs', 'processors: "2"', 'processors: 2'),
  check: onPlatform('powervs', (config) => {
    checkEach(poolBlocks(config, 'powervs'), ({ block }) => {
      const { memoryGiB, sysType, volumeIDs } = block.fields;
      whereKnown(() => checkProcessors(block));
      whereKnown(() => {
        if (memoryGiB.number !== 0) memoryGiB.mustBeWithin(4, own(LIMITS, sysType.text)?.memoryGiB);
      });
      unique(volumeIDs.knownItems);
      for (const id of volumeIDs.knownItems) id.expect(isUuidInAnyForm, 'be a UUID');
    });
  }),
});
