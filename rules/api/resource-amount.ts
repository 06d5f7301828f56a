import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { milliValue, parseQuantity } from '../../src/rule-api/formats.ts';
import { defineRule, type Field, type Format, formats, on } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';
import { amountFor, isHugePages, POSITIVE_QUANTITY, type ResourceList } from './support/resources.ts';

const NOT_BELOW_ZERO = amountFor('storage');

const wholePages =
  (name: string): Format<string> =>
  (amount) => {
    const size = Math.ceil(parseQuantity(name.slice('hugepages-'.length)) ?? 0);
    return size > 0 && Math.ceil(milliValue(amount) / 1000) % size === 0 ? undefined : 'be a whole number of pages';
  };

function checkAmounts(holder: Field<unknown>, lists: readonly ResourceList[]): void {
  const amounts = lists.flatMap((list) => list.entries);
  for (const amount of amounts) {
    if (amount.must(amountFor(amount.name)) && isHugePages(amount.name)) amount.must(wholePages(amount.name));
  }
  if (amounts.some(({ name }) => isHugePages(name)) && !amounts.some(({ name }) => name === 'cpu' || name === 'memory'))
    holder.refuse('has huge pages, so it needs cpu or memory too');
}

export const resourceAmount = defineRule(API_SERVER, {
  id: 'api/resource-amount',
  summary: 'An amount is negative, or a fraction of something that comes whole.',
  why: 'Devices and counted objects come in whole numbers, and huge pages in whole pages, which also need a cpu or memory amount beside them.',
  source: validationOf('core'),
  help: 'Correct the amount.',
  examples: () => contrast((amount) => pod(`resources: {limits: {example.com/gpu: ${amount}}}`), '0.5', '1'),
  check: [
    on('core.ResourceRequirements', (resources) =>
      checkAmounts(resources, [resources.get('limits'), resources.get('requests')]),
    ),
    on('core.PodSpec', (spec) => checkAmounts(spec.get('overhead'), [spec.get('overhead')])),
    on('node.Overhead', (overhead) => checkAmounts(overhead, [overhead.get('podFixed')])),
    on('core.ResourceQuotaSpec', (spec) => {
      for (const amount of spec.get('hard').entries) amount.must(amountFor(amount.name));
    }),
    formats('core.EmptyDirVolumeSource', { sizeLimit: NOT_BELOW_ZERO }),
    formats('storage.CSIStorageCapacity', { capacity: NOT_BELOW_ZERO }),
    formats('autoscaling.MetricTarget', { value: POSITIVE_QUANTITY, averageValue: POSITIVE_QUANTITY }),
  ],
});
