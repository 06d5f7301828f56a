import { API_SERVER } from '../../src/rule-api/effects.ts';
import { DNS_SUBDOMAIN, LABEL_VALUE, oneOf, QUALIFIED_NAME } from '../../src/rule-api/formats.ts';
import { defineRule, type Field, type FieldOf, on } from '../../src/rule-api/index.ts';
import { contrast, networkPolicy } from './support/examples.ts';

function checkValues(requirement: Field<{ operator?: string; values?: string[] }>): void {
  const [operator, values] = [requirement.value?.operator, requirement.get('values')];
  if (operator === 'In' || operator === 'NotIn') values.need(`the operator ${operator} needs at least one`);
  else if (operator === 'Exists' || operator === 'DoesNotExist') values.forbid(`with the operator ${operator}`);
}

function needOneValue(requirement: FieldOf<'core.NodeSelectorRequirement'>, what: string): void {
  if (requirement.value?.values?.length !== 1) requirement.get('values').refuse(`must have exactly one entry ${what}`);
}

export const selectorRequirement = defineRule(API_SERVER, {
  id: 'api/selector-requirement',
  summary: 'A match expression has values that do not go with its operator.',
  why: 'In and NotIn need values, Exists and DoesNotExist take none, and Gt and Lt take one. A node can be matched by no field but its name.',
  source: 'kubernetes/apimachinery pkg/apis/meta/v1/validation; kubernetes/kubernetes pkg/apis/core/validation',
  help: 'Change the operator or the values.',
  examples: () =>
    contrast(
      (operator) => networkPolicy(`podSelector: {matchExpressions: [{key: app, operator: ${operator}}]}`),
      'In',
      'Exists',
    ),
  check: [
    on(['meta.LabelSelectorRequirement', 'core.ScopedResourceSelectorRequirement'], checkValues),
    on('core.NodeSelectorTerm', (term) => {
      for (const expression of term.get('matchExpressions').items) {
        const operator = expression.value?.operator;
        expression.get('key').must(QUALIFIED_NAME);
        if (operator === 'Gt' || operator === 'Lt') needOneValue(expression, `with the operator ${operator}`);
        else checkValues(expression);
        if (term.name !== 'preference' && term.serverHas('NodeAffinityLabelValues'))
          for (const value of expression.get('values').items) value.must(LABEL_VALUE);
      }
      for (const field of term.get('matchFields').items) {
        field.get('key').must(oneOf('metadata.name'));
        field.get('operator').must(oneOf('In', 'NotIn'));
        needOneValue(field, 'in matchFields');
        for (const value of field.get('values').items) value.must(DNS_SUBDOMAIN);
      }
    }),
  ],
});
