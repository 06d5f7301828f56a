import { formatPath } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { listed } from '../../src/core/wording.ts';
import { SERVER_REFUSES } from '../../src/rule-api/effects.ts';
import { widgetWithCrd } from './crd-examples.ts';
import { faultsOf } from './faults.ts';

const SET = '{type: array, items: {type: string}, x-kubernetes-list-type: set}';

export const duplicateEntry: Rule = {
  id: 'schema/duplicate-entry',
  severity: 'error',
  summary: 'A list that must hold each entry once has one twice.',
  why: 'A schema can declare a list to be a set, or to be keyed by some fields of its entries. Defaults count.',
  source: 'kubernetes/apiextensions-apiserver pkg/apiserver/schema/listtype',
  effect: SERVER_REFUSES,
  help: 'Remove one of the two, or merge them.',
  examples: { failing: widgetWithCrd(SET, '[red, red]'), passing: widgetWithCrd(SET, '[red, green]') },
  check(cluster, report) {
    for (const { fault, field, problem } of faultsOf(cluster, 'duplicate')) {
      const repeats = fault.keys.length > 0 ? `has the same ${listed(fault.keys)} as` : 'repeats';
      report({
        ...problem,
        message: `${field} ${repeats} ${formatPath(fault.first)}.`,
        related: [{ at: problem.at, path: fault.first, message: 'The first one is here.' }],
      });
    }
  },
};
