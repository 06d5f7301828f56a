import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { claim, contrast } from './support/examples.ts';

export const accessModes = defineRule(API_SERVER, {
  id: 'api/access-modes',
  summary: 'ReadWriteOncePod is listed with another access mode.',
  why: 'It promises the volume to one pod, which rules out every other mode.',
  source: validationOf('core'),
  help: 'Keep either ReadWriteOncePod or the other modes.',
  examples: () => contrast((modes) => claim('', '1Gi', modes), 'ReadWriteOncePod, ReadOnlyMany', 'ReadWriteOncePod'),
  check: on(['core.PersistentVolumeClaimSpec', 'core.PersistentVolumeSpec'], (spec) => {
    const modes = spec.get('accessModes').items;
    if (modes.some(({ value }) => value !== 'ReadWriteOncePod'))
      modes.find(({ value }) => value === 'ReadWriteOncePod')?.refuseValue('that must be the only mode');
  }),
});
