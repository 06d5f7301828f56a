import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { COUNT_OR_SHARE } from '../../src/rule-api/formats.ts';
import { atMostOne, defineRule, formats, on, pick } from '../../src/rule-api/index.ts';
import { contrast, withSpec } from './support/examples.ts';

export const disruptionBudget = defineRule(API_SERVER, {
  id: 'api/disruption-budget',
  summary: 'A disruption budget has two limits, or one that is no count or percentage.',
  why: 'It takes either minAvailable or maxUnavailable, as a number or a percentage up to 100%.',
  source: validationOf('policy'),
  help: 'Keep one limit, written as in 1 or "50%".',
  examples: () =>
    contrast(withSpec('policy/v1', 'PodDisruptionBudget'), 'minAvailable: 1, maxUnavailable: 1', 'maxUnavailable: 1'),
  check: [
    formats('policy.PodDisruptionBudgetSpec', { minAvailable: COUNT_OR_SHARE, maxUnavailable: COUNT_OR_SHARE }),
    on('policy.PodDisruptionBudgetSpec', (spec) => atMostOne(pick(spec, 'minAvailable', 'maxUnavailable'))),
  ],
});
