import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { allOf, milliValue, oneOf, QUALIFIED_NAME } from '../../src/rule-api/formats.ts';
import { defineRule, type FieldOf, on, quote } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { contrast, withSpec } from './support/examples.ts';
import { canOvercommit } from './support/resources.ts';

type Item = FieldOf<'core.LimitRangeItem'>;

const RISING = ['min', 'defaultRequest', 'default', 'max'] as const;

const TYPE = allOf(QUALIFIED_NAME, (type) =>
  type.includes('/') ? undefined : oneOf('Container', 'Pod', 'PersistentVolumeClaim')(type),
);

function amountIn(item: Item, list: (typeof RISING)[number], resource: string): number | undefined {
  const written = own(item.value?.[list], resource);
  return written === undefined ? undefined : milliValue(written);
}

function checkOrder(item: Item): void {
  for (const [index, list] of RISING.entries()) {
    for (const amount of item.get(list).entries) {
      const [next] = RISING.slice(index + 1).filter((later) => amountIn(item, later, amount.name) !== undefined);
      if (!next) continue;
      const excess = milliValue(amount.value ?? '0') - (amountIn(item, next, amount.name) ?? 0);
      // For containers, max is the default limit unless one is given.
      const exact =
        list === 'defaultRequest' &&
        !canOvercommit(amount.name) &&
        (next === 'default' || item.value?.type === 'Container');
      if (exact ? excess !== 0 : excess > 0)
        amount.refuseValue(
          `must ${exact ? 'equal' : 'not be above'} the ${next} of ${quote(own(item.value?.[next], amount.name))}`,
        );
    }
  }
}

function checkRatios(item: Item): void {
  for (const ratio of item.get('maxLimitRequestRatio').entries) {
    const [least, most] = [amountIn(item, 'min', ratio.name), amountIn(item, 'max', ratio.name)];
    const value = milliValue(ratio.value ?? '0') / 1000;
    if (value < 1) ratio.refuseValue('must be at least 1');
    else if (least !== undefined && most !== undefined && least <= most && value > most / least)
      ratio.refuseValue('must not be above max divided by min');
  }
}

export const limitRange = defineRule(API_SERVER, {
  id: 'api/limit-range',
  summary: 'The bounds and defaults of a LimitRange contradict each other.',
  why: 'For each resource, min, defaultRequest, default and max go in rising order. Only containers get defaults, and a claim is bounded by its storage.',
  source: validationOf('core'),
  help: 'Put the amounts in order, or remove the one that does not apply.',
  examples: () =>
    contrast(
      (limit) => withSpec('v1', 'LimitRange')(`limits: [{type: Container, max: {cpu: 1}, default: {cpu: ${limit}}}]`),
      '2',
      '500m',
    ),
  check: on('core.LimitRangeItem', (item) => {
    const { type, min, max } = item.value ?? {};
    item.get('type').must(TYPE);
    checkOrder(item);
    checkRatios(item);
    if (type === 'Pod')
      for (const list of [item.get('default'), item.get('defaultRequest')])
        if (list.entries.length > 0) list.forbid('with the type Pod');
    if (type === 'PersistentVolumeClaim' && (min?.storage ?? max?.storage) === undefined)
      item.refuse('needs storage under min or max');
  }),
});
