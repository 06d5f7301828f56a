import { own } from '../../../src/core/json.ts';
import type { Structs } from '../../../src/model/structs.ts';
import type { Decoded } from '../../../src/schema/builtin/decode.ts';
import { LABEL_VALUE, QUALIFIED_NAME } from './formats.ts';

export type Selector = Decoded<Structs['meta.LabelSelector']>;
export type Labels = Partial<Record<string, string>>;
type Requirement = Decoded<Structs['meta.LabelSelectorRequirement']>;

export const requirementsOf = ({ matchLabels = {}, matchExpressions = [] }: Selector): Requirement[] => [
  ...Object.entries(matchLabels).map(([key, value = '']) => ({ key, operator: 'In', values: [value] })),
  ...matchExpressions,
];

function isMet({ key = '', operator, values = [] }: Requirement, labels: Labels): boolean {
  const value = own(labels, key);
  if (operator === 'Exists' || operator === 'DoesNotExist') return (value !== undefined) === (operator === 'Exists');
  return (value !== undefined && values.includes(value)) === (operator === 'In');
}

function isValid({ key = '', operator = '', values = [] }: Requirement): boolean {
  const operators = values.length > 0 ? ['In', 'NotIn'] : ['Exists', 'DoesNotExist'];
  return operators.includes(operator) && !QUALIFIED_NAME(key) && !values.some(LABEL_VALUE);
}

/** The key of the first requirement that the labels miss. One that is itself invalid is another rule's to report. */
export const unmetKey = (selector: Selector, labels: Labels): string | undefined =>
  requirementsOf(selector).find((requirement) => !isMet(requirement, labels) && isValid(requirement))?.key;
