import { SERVER_REFUSES } from '../../src/rule-api/effects.ts';
import { widgetWithCrd } from '../../src/rule-api/examples.ts';
import { defineRule, listed } from '../../src/rule-api/index.ts';
import { formatPath } from '../../src/rule-api/values.ts';
import { describing } from './support/faults.ts';

const SET = '{type: array, items: {type: string}, x-kubernetes-list-type: set}';

export const duplicateEntry = defineRule({
  id: 'schema/duplicate-entry',
  severity: 'error',
  summary: 'A list that must hold each entry once has one twice.',
  why: 'A schema can declare a list to be a set, or to be keyed by some fields of its entries. Defaults count.',
  source: 'kubernetes/apiextensions-apiserver pkg/apiserver/schema/listtype',
  effect: SERVER_REFUSES,
  help: 'Remove one of the two, or merge them.',
  examples: () => ({ failing: widgetWithCrd(SET, '[red, red]'), passing: widgetWithCrd(SET, '[red, green]') }),
  check: describing('duplicate', ({ fault, field, problem }) => {
    const repeats = fault.keys.length > 0 ? `has the same ${listed(fault.keys)} as` : 'repeats';
    return {
      message: `${field} ${repeats} ${formatPath(fault.first)}.`,
      related: [{ at: problem.at, path: fault.first, message: 'The first one is here.' }],
    };
  }),
});
