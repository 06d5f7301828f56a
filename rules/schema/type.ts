import { SERVER_REFUSES } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, describeType, listed } from '../../src/rule-api/index.ts';
import type { TypeFault } from '../../src/rule-api/views.ts';
import { describing } from './support/faults.ts';
import { effectOnRendering } from './support/render-steps.ts';
import { needsQuotes, typeFix, withoutQuotes } from './support/type-fixes.ts';

const MAX_FIELDS_NAMED = 4;

function remedy(fault: TypeFault): string {
  const { expected, itemFields = [] } = fault;
  if (expected === 'a list') {
    const named = itemFields.length > 0 && itemFields.length <= MAX_FIELDS_NAMED;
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

export const type = defineRule({
  id: 'schema/type',
  severity: 'error',
  summary: 'A field has a value of the wrong type.',
  why: 'The API server converts nothing: a string is no list, and an unquoted 4.20 or yes is no string.',
  source:
    'kubernetes/apimachinery pkg/runtime/serializer/json; kubernetes/apiextensions-apiserver pkg/apiserver/validation',
  effect: SERVER_REFUSES,
  help: 'Write the type that the field takes.',
  examples: () => ({ failing: subscription('4.20'), passing: subscription('"4.20"') }),
  dependsOn: 'one-value',
  check: describing('type', ({ fault, field, owner, problem }, cluster) => ({
    message: `${field} is ${describeType(fault.value)}, but ${owner} takes ${fault.expected}.`,
    effect: effectOnRendering(cluster, problem.at, fault) ?? problem.effect,
    help: remedy(fault),
    fix: typeFix(fault),
    aboutShape: typeof fault.value === 'object' && fault.value !== null,
  })),
});
