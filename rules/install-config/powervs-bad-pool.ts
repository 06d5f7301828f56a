import { own } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import type { View } from '../../src/model/install-config/fields.ts';
import { isUuidInAnyForm } from '../../src/model/install-config/names.ts';
import { poolBlocks } from '../../src/model/install-config/pools.ts';
import type { POWER_VS_POOL } from '../../src/model/install-config/types/ibm.ts';
import { refusal } from './config-rule.ts';
import { inPool } from './examples.ts';
import { INSTALLER_CRASHES, type Judge } from './judge.ts';

const LIMITS: Readonly<Record<string, { memoryGiB: number; cores: number }>> = {
  s922: { memoryGiB: 942, cores: 15 },
  e980: { memoryGiB: 15307, cores: 143 },
};

function judgeProcessors({ processors, procType, sysType }: View<typeof POWER_VS_POOL>, { expects }: Judge): void {
  const { value } = processors;
  if (value === null) return;
  const [cores, least] = [Number(value), procType.value === 'Dedicated' ? 1 : 0.5];
  const most = own(LIMITS, sysType.value)?.cores ?? cores;
  if (typeof value === 'string' && /^[-+]?\d+$/.test(value))
    expects(processors, false, 'be unquoted, or have a decimal point', { effect: INSTALLER_CRASHES });
  else if (typeof value === 'string' && !/^[-+]?(?=\.?\d)\d*\.(?:25|5|75)?0*$/.test(value))
    expects(processors, false, 'be a multiple of 0.25');
  else if (cores !== 0 && cores < least) expects(processors, false, `be at least ${least}`);
  else expects(processors, cores <= most, `be at most ${most} on ${quote(sysType.value)}`);
}

export const powervsBadPool: Rule = refusal({
  id: 'install-config/powervs-bad-pool',
  summary: "A PowerVS pool's processors, memory or volumes are refused.",
  why: 'processors is an unquoted integer or a quoted decimal. A quoted integer crashes the installer.',
  source: 'openshift/installer pkg/types/powervs/validation/machinepool.go',
  help: 'Keep within the system type\'s limits, and write processors like 2 or "0.5".',
  platform: 'powervs',
  examples: inPool('powervs', 'processors: "2"', 'processors: 2'),
  check(config, judge) {
    for (const { block } of poolBlocks(config, 'powervs')) {
      const { memoryGiB, sysType, volumeIDs } = block;
      judgeProcessors(block, judge);
      if (memoryGiB.value !== 0) judge.within(memoryGiB, 4, own(LIMITS, sysType.value)?.memoryGiB);
      judge.distinct(volumeIDs.items);
      for (const id of volumeIDs.items) judge.expects(id, isUuidInAnyForm(id.value), 'be a UUID');
    }
  },
});
