import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { atMostOne, defineRule, type Field, type FieldOf, on, pick } from '../../src/rule-api/index.ts';
import { groupBy, objectAt, own } from '../../src/rule-api/values.ts';
import { requirementsOf } from '../../src/rule-api/views.ts';
import { contrast, podWith } from './support/examples.ts';
import type { Selector } from './support/selectors.ts';

function refuseShared(keys: readonly Field<string>[], others: readonly (string | undefined)[], where: string): void {
  const taken = new Set(others);
  for (const key of keys) if (taken.has(key.value)) key.refuseValue(`that key is in ${where} too`);
}

const keysOf = (selector: Selector): (string | undefined)[] => requirementsOf(selector).map(({ key }) => key);

/** The server turns each of matchLabelKeys that a Pod has as a label into a requirement, and then looks for repeats. */
function checkMergedKeys(
  term: FieldOf<'core.PodAffinityTerm' | 'core.TopologySpreadConstraint'>,
  selector: Selector,
): void {
  const labels = term.kind === 'Pod' ? objectAt(term.at.value, 'metadata', 'labels') : undefined;
  const merged = term.value?.matchLabelKeys?.filter((key) => own(labels, key) !== undefined) ?? [];
  const uses = groupBy([...keysOf(selector), ...merged], (key) => key);
  for (const key of term.get('matchLabelKeys').items) {
    if ((uses.get(key.value)?.length ?? 0) > 1) key.refuseValue('labelSelector or matchLabelKeys has that key already');
  }
}

export const placementConflict = defineRule(API_SERVER, {
  id: 'api/placement-conflict',
  summary: 'The settings that place a pod contradict each other.',
  why: 'matchLabelKeys add to a labelSelector, so they need one and cannot repeat its keys. minDomains needs DoNotSchedule, and a gated pod cannot have a node yet.',
  source: validationOf('core'),
  help: 'Remove one of the settings that clash.',
  examples: () =>
    contrast(
      (when) =>
        podWith(
          `topologySpreadConstraints: [{maxSkew: 1, minDomains: 3, topologyKey: zone, whenUnsatisfiable: ${when}}]`,
        ),
      'ScheduleAnyway',
      'DoNotSchedule',
    ),
  check: [
    on('core.PodAffinityTerm', (term) => {
      const selector = term.value?.labelSelector;
      if (selector) checkMergedKeys(term, selector);
      else for (const keys of pick(term, 'matchLabelKeys', 'mismatchLabelKeys')) keys.forbid('without a labelSelector');
      refuseShared(term.get('matchLabelKeys').items, term.value?.mismatchLabelKeys ?? [], 'mismatchLabelKeys');
    }),
    on('core.TopologySpreadConstraint', (spread) => {
      const selector = spread.value?.labelSelector;
      if (!selector) spread.get('matchLabelKeys').forbid('without a labelSelector');
      else if (spread.serverHas('SpreadKeysMergedIntoSelector')) checkMergedKeys(spread, selector);
      else refuseShared(spread.get('matchLabelKeys').items, keysOf(selector), 'labelSelector');
      if (spread.value?.whenUnsatisfiable === 'ScheduleAnyway') spread.get('minDomains').forbid('with ScheduleAnyway');
    }),
    on('core.Pod', (object) => atMostOne(pick(object.get('spec'), 'schedulingGates', 'nodeName'))),
  ],
});
