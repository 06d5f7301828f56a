import { CEL_RELEASES } from '../../src/rule-api/effects.ts';
import { widgetWithCrd } from '../../src/rule-api/examples.ts';
import { defineRule, oneLine } from '../../src/rule-api/index.ts';
import { describing } from './support/faults.ts';

const inZone = (zone: string): string =>
  `{type: string, format: date-time, x-kubernetes-validations: [{rule: "self.getHours('${zone}') < 18"}]}`;

export const unevaluatedRule = defineRule({
  id: 'schema/unevaluated-rule',
  severity: 'note',
  summary: 'A CEL rule could not be evaluated.',
  why: 'The server may accept the object or refuse it, so a clean report says nothing about this rule.',
  source: 'preflint',
  releases: CEL_RELEASES,
  help: 'Check the object on a cluster, with kubectl apply --dry-run=server.',
  examples: () => ({
    failing: widgetWithCrd(inZone('Europe/Paris'), '"2025-01-31T12:00:00Z"'),
    passing: widgetWithCrd(inZone('UTC'), '"2025-01-31T12:00:00Z"'),
  }),
  check: describing('unevaluated', ({ fault, field }) => {
    const against = fault.rule ? `the rule ${oneLine(fault.rule)}` : 'its schema';
    return { severity: 'note', message: `${field} was not checked against ${against}, because ${fault.reason}.` };
  }),
});
