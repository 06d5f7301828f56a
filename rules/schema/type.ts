import type { Rule } from '../../src/core/rule.ts';
import { describeType, listed } from '../../src/core/wording.ts';
import { SERVER_REFUSES } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import type { TypeFault } from '../../src/schema/fault.ts';
import { faultsOf } from './faults.ts';
import { effectOnRendering } from './render-steps.ts';
import { needsQuotes, typeFix, withoutQuotes } from './type-fixes.ts';

const MOST_FIELDS_NAMED = 4;

function remedy(fault: TypeFault): string {
  const { expected, itemFields = [] } = fault;
  if (expected === 'a list') {
    const named = itemFields.length > 0 && itemFields.length <= MOST_FIELDS_NAMED;
    return named ? `Write a list of entries with ${listed(itemFields)}.` : 'Write a list: start each entry with "- ".';
  }
  if (needsQuotes(fault)) return 'Put the value in quotes.';
  return withoutQuotes(fault) === undefined ? `Write ${expected}.` : 'Remove the quotes.';
}

const subscription = (channel: string): string =>
  manifest(
    'operators.coreos.com/v1alpha1',
    'Subscription',
    `spec: {name: demo, source: redhat-operators, sourceNamespace: openshift-marketplace, channel: ${channel}}`,
  );

export const type: Rule = {
  id: 'schema/type',
  severity: 'error',
  summary: 'A field has a value of the wrong type.',
  why: 'The API server converts nothing: a string is no list, and an unquoted 4.20 or yes is no string.',
  source:
    'kubernetes/apimachinery pkg/runtime/serializer/json; kubernetes/apiextensions-apiserver pkg/apiserver/validation',
  effect: SERVER_REFUSES,
  help: 'Write the type that the field takes.',
  examples: { failing: subscription('4.20'), passing: subscription('"4.20"') },
  check(cluster, report) {
    for (const { fault, field, owner, problem } of faultsOf(cluster, 'type')) {
      report({
        ...problem,
        message: `${field} is ${describeType(fault.value)}, but ${owner} takes ${fault.expected}.`,
        effect: effectOnRendering(cluster, problem.at, fault) ?? problem.effect,
        help: remedy(fault),
        fix: typeFix(fault),
      });
    }
  },
};
