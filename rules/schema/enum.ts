import type { Rule } from '../../src/core/rule.ts';
import { closest, listed, quote } from '../../src/core/wording.ts';
import { SERVER_REFUSES } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { faultsOf } from './faults.ts';

const MOST_VALUES_NAMED = 12;

export const enumeration: Rule = {
  id: 'schema/enum',
  severity: 'error',
  summary: 'A value is not one of those that its field allows.',
  why: 'Such values are compared exactly, letter case included.',
  source: 'kubernetes/apiextensions-apiserver pkg/apiserver/validation; kubernetes/kubernetes pkg/apis/*/validation',
  effect: SERVER_REFUSES,
  help: 'Write one of the allowed values.',
  examples: { failing: pod('imagePullPolicy: always'), passing: pod('imagePullPolicy: Always') },
  check(cluster, report) {
    for (const { fault, field, owner, problem } of faultsOf(cluster, 'enum')) {
      const allowed =
        fault.allowed.length > MOST_VALUES_NAMED
          ? `one of ${fault.allowed.length} other values`
          : listed(fault.allowed.map(quote), 'or');
      const meant = closest(String(fault.value), fault.allowed.map(String));
      report({
        ...problem,
        message: `${field} is ${quote(fault.value)}, but ${owner} takes ${allowed}.`,
        help: meant && `Write ${quote(meant)}.`,
      });
    }
  },
};
