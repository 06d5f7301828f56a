import { SERVER_REFUSES } from '../../src/rule-api/effects.ts';
import { service } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { describing } from './support/faults.ts';

export const required = defineRule({
  id: 'schema/required',
  severity: 'error',
  summary: 'A required field is missing.',
  why: 'A field with no default has to be written. One whose value is null counts as missing.',
  source: 'kubernetes/apiextensions-apiserver pkg/apiserver/validation; kubernetes/kubernetes pkg/apis/*/validation',
  effect: SERVER_REFUSES,
  help: 'Add the field.',
  examples: () => ({
    failing: service('ports: [{targetPort: 8080}]'),
    passing: service('ports: [{port: 80, targetPort: 8080}]'),
  }),
  check: describing('required', ({ fault, field, owner }) => ({
    message: `${field} is missing, but ${owner} needs it.`,
    help: `Add ${fault.path.at(-1)}, or check its spelling and indentation.`,
  })),
});
