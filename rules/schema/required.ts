import type { Rule } from '../../src/core/rule.ts';
import { SERVER_REFUSES } from '../../src/rule-api/effects.ts';
import { service } from '../../src/rule-api/examples.ts';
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
