import { SERVER_REFUSES } from '../effects.ts';
import { service } from '../examples.ts';
import type { Rule } from '../rule.ts';
import { faultsOf } from './faults.ts';

export const required: Rule = {
  id: 'schema/required',
  severity: 'error',
  summary: 'A required field is missing.',
  why: 'A field with no default has to be written. One whose value is null counts as missing.',
  source: 'kubernetes/apiextensions-apiserver pkg/apiserver/validation; kubernetes/kubernetes pkg/apis/*/validation',
  effect: SERVER_REFUSES,
  help: 'Add the field.',
  examples: {
    failing: service('ports: [{targetPort: 8080}]'),
    passing: service('ports: [{port: 80, targetPort: 8080}]'),
  },
  check(cluster, report) {
    for (const { fault, field, owner, problem } of faultsOf(cluster, 'required')) {
      report({
        ...problem,
        message: `${field} is missing, but ${owner} needs it.`,
        help: `Add ${fault.path.at(-1)}, or check its spelling and indentation.`,
      });
    }
  },
};
