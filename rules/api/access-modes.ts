import type { Rule } from '../../src/core/rule.ts';
import { claim, contrast } from './support/examples.ts';
import { on, refusal, validationOf } from './support/refusal.ts';

export const accessModes: Rule = refusal({
  id: 'api/access-modes',
  summary: 'ReadWriteOncePod is listed with another access mode.',
  why: 'It promises the volume to one pod, which rules out every other mode.',
  source: validationOf('core'),
  help: 'Keep either ReadWriteOncePod or the other modes.',
  examples: contrast((modes) => claim('', '1Gi', modes), 'ReadWriteOncePod, ReadOnlyMany', 'ReadWriteOncePod'),
  checks: [
    on(['core.PersistentVolumeClaimSpec', 'core.PersistentVolumeSpec'], (spec) => {
      const modes = spec.each('accessModes');
      if (modes.some(({ value }) => value !== 'ReadWriteOncePod'))
        modes.find(({ value }) => value === 'ReadWriteOncePod')?.refuseValue('that must be the only mode');
    }),
  ],
});
