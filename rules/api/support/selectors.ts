import { LABEL_VALUE, QUALIFIED_NAME } from '../../../src/rule-api/formats.ts';
import type { Structs } from '../../../src/rule-api/index.ts';
import { type Decoded, type Labels, meets, type Requirement, requirementsOf } from '../../../src/rule-api/views.ts';

export type Selector = Decoded<Structs['meta.LabelSelector']>;

function isValid({ key, operator, values }: Requirement): boolean {
  const operators = values.length > 0 ? ['In', 'NotIn'] : ['Exists', 'DoesNotExist'];
  return operators.includes(operator) && !QUALIFIED_NAME(key) && !values.some(LABEL_VALUE);
}

/** The key of the first requirement that the labels miss. One that is itself invalid is another rule's to report. */
export const unmetKey = (selector: Selector, labels: Labels): string | undefined =>
  requirementsOf(selector).find((requirement) => !meets(labels, requirement) && isValid(requirement))?.key;
