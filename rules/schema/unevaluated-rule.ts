import type { Rule } from '../../src/core/rule.ts';
import { widgetWithCrd } from './crd-examples.ts';
import { CEL_RELEASES, faultsOf, oneLine } from './faults.ts';

const inZone = (zone: string): string =>
  `{type: string, format: date-time, x-kubernetes-validations: [{rule: "self.getHours('${zone}') < 18"}]}`;

export const unevaluatedRule: Rule = {
  id: 'schema/unevaluated-rule',
  severity: 'note',
  summary: 'A CEL rule could not be evaluated.',
  why: 'The server may accept the object or refuse it, so a clean report says nothing about this rule.',
  source: 'preflint',
  releases: CEL_RELEASES,
  help: 'Check the object on a cluster, with kubectl apply --dry-run=server.',
  examples: {
    failing: widgetWithCrd(inZone('Europe/Paris'), '"2025-01-31T12:00:00Z"'),
    passing: widgetWithCrd(inZone('UTC'), '"2025-01-31T12:00:00Z"'),
  },
  check(cluster, report) {
    for (const { fault, field, problem } of faultsOf(cluster, 'unevaluated')) {
      const against = fault.rule ? `the rule ${oneLine(fault.rule)}` : 'its schema';
      report({
        at: problem.at,
        path: problem.path,
        message: `${field} was not checked against ${against}, because ${fault.reason}.`,
      });
    }
  },
};
