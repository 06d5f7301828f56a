import { together } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  defineRule,
  onCluster,
  quote,
  type Resource,
  relatedTo,
  repeatsAmong,
} from '../../src/rule-api/index.ts';
import { groupBy } from '../../src/rule-api/values.ts';
import { objectKey, resourcesOf } from '../../src/rule-api/views.ts';
import {
  NEVER_COMPLIANT,
  PLACEMENT_BINDING,
  placementOf,
  policiesAt,
  subjectsOf,
  TEMPLATE_SYNC,
  templatesOf,
} from './support/policies.ts';
import { placementBinding, policyWith } from './support/policy-examples.ts';

const policiesBoundBy = (cluster: Cluster, bindings: readonly Resource[]): Resource[] =>
  [...new Set(bindings.flatMap(subjectsOf).flatMap((subject) => policiesAt(cluster, subject)))].filter(
    (policy) => !policy.get('spec.disabled').isTrue,
  );

const twoPolicies = (second: string): string =>
  together(
    policyWith(['audit'], 'one'),
    policyWith([second], 'two'),
    placementBinding('all', 'one'),
    placementBinding('all', 'two'),
  );

export const policyTemplatesClash = defineRule({
  id: 'hub/policy-templates-clash',
  severity: 'error',
  summary: 'Two Policies with the same placement have a template of the same kind and name.',
  why: 'A managed cluster keeps the templates of all its Policies in one namespace, and the first Policy to arrive owns the name.',
  source: TEMPLATE_SYNC,
  effect: { ...NEVER_COMPLIANT, logLine: 'Template name must be unique' },
  help: 'Rename one of the templates.',
  examples: () => ({ failing: twoPolicies('audit'), passing: twoPolicies('quota') }),
  check: onCluster(PLACEMENT_BINDING, (cluster) => {
    // A restricted binding only narrows what others have placed.
    const placing = resourcesOf(cluster, PLACEMENT_BINDING).filter((binding) => !binding.get('subFilter').isSet);
    for (const bindings of groupBy(placing, (binding) => objectKey(placementOf(binding))).values()) {
      const named = policiesBoundBy(cluster, bindings)
        .flatMap(templatesOf)
        .filter((template) => template.get('metadata.name').isSet);
      const repeats = repeatsAmong(named, (one) => `${one.get('kind').text} ${one.get('metadata.name').text}`);
      for (const [later, first] of repeats.filter(([one, other]) => one.at !== other.at)) {
        const name = later.get('metadata.name');
        name.report(
          `The Policy ${quote(first.at.identity?.name)} goes to the same clusters, and has a template ${quote(name.text)} too.`,
          relatedTo(first.get('metadata.name'), 'The other template.'),
        );
      }
    }
  }),
});
