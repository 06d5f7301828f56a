import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { allOf, matching, QUALIFIED_NAME } from '../../src/rule-api/formats.ts';
import { defineRule, type Format, formats, on } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';
import { ANY_RESOURCE, CONTAINER_RESOURCE, QUOTA_RESOURCE, type ResourceList } from './support/resources.ts';

const POD_RESOURCE = allOf(
  QUALIFIED_NAME,
  matching(/^(?:cpu$|memory$|hugepages-)/, 'be cpu, memory or hugepages-SIZE for a whole pod'),
);

function checkNames(lists: readonly ResourceList[], format: Format<string>): void {
  for (const list of lists) for (const amount of list.entries) amount.key.must(format);
}

export const resourceName = defineRule(API_SERVER, {
  id: 'api/resource-name',
  summary: 'A resource is neither a standard one nor has a domain.',
  why: 'Containers know cpu, memory, ephemeral-storage and huge pages, and quotas some more. Any other resource is named with a domain, as in nvidia.com/gpu.',
  source: validationOf('core'),
  help: 'Correct the name.',
  examples: () => contrast((name) => pod(`resources: {limits: {${name}: 1}}`), 'gpu', 'example.com/gpu'),
  check: [
    on('core.Container', (container) =>
      checkNames([container.get('resources.limits'), container.get('resources.requests')], CONTAINER_RESOURCE),
    ),
    on('core.PodSpec', (spec) => {
      checkNames([spec.get('resources.limits'), spec.get('resources.requests')], POD_RESOURCE);
      checkNames([spec.get('overhead')], CONTAINER_RESOURCE);
    }),
    on('node.Overhead', (overhead) => checkNames([overhead.get('podFixed')], CONTAINER_RESOURCE)),
    on('core.ResourceQuotaSpec', (spec) => checkNames([spec.get('hard')], QUOTA_RESOURCE)),
    on('core.LimitRangeItem', (item) => {
      const lists = (['min', 'max', 'default', 'defaultRequest', 'maxLimitRequestRatio'] as const).map((key) =>
        item.get(key),
      );
      checkNames(
        lists,
        item.value?.type === 'Pod' || item.value?.type === 'Container' ? CONTAINER_RESOURCE : ANY_RESOURCE,
      );
    }),
    formats('autoscaling.ContainerResourceMetricSource', { name: CONTAINER_RESOURCE }),
  ],
});
