import { SERVER_REFUSES } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { closest, defineRule, listed, quote } from '../../src/rule-api/index.ts';
import { describing } from './support/faults.ts';

const MAX_VALUES_NAMED = 12;

export const enumeration = defineRule({
  id: 'schema/enum',
  severity: 'error',
  summary: 'A value is not one of those that its field allows.',
  why: 'Such values are compared exactly, letter case included.',
  source: 'kubernetes/apiextensions-apiserver pkg/apiserver/validation; kubernetes/kubernetes pkg/apis/*/validation',
  effect: SERVER_REFUSES,
  help: 'Write one of the allowed values.',
  examples: () => ({ failing: pod('imagePullPolicy: always'), passing: pod('imagePullPolicy: Always') }),
  dependsOn: 'one-value',
  check: describing('enum', ({ fault, field, owner }) => {
    const allowed =
      fault.allowed.length > MAX_VALUES_NAMED
        ? `one of ${fault.allowed.length} other values`
        : listed(fault.allowed.map(quote), 'or');
    const meant = closest(String(fault.value), fault.allowed.map(String));
    return {
      message: `${field} is ${quote(fault.value)}, but ${owner} takes ${allowed}.`,
      help: meant && `Write ${quote(meant)}.`,
    };
  }),
});
