import { type Json, listAt, objectAt, own, type Path, stringAt, stringsAt } from '../core/json.ts';
import { memoize } from '../core/memoize.ts';
import { partOfValue } from './field.ts';

export type Labels = Readonly<Partial<Record<string, string>>>;

/** One condition of a label selector or a node selector. */
export interface Requirement {
  key: string;
  operator: string;
  values: readonly string[];
}

export function labelsAt(root: Json | undefined, ...path: Path): Labels {
  const entries = Object.entries(objectAt(root, ...path) ?? {});
  return Object.fromEntries(entries.map(([key, value]) => [key, typeof value === 'string' ? value : '']));
}

export const equalTo = (labels: Labels): Requirement[] =>
  Object.entries(labels).map(([key, value = '']) => ({ key, operator: 'In', values: [value] }));

const readSelector = memoize((selector: object): readonly Requirement[] => {
  const expressions = listAt(partOfValue<Json>(selector, 'matchExpressions')).map((expression) => ({
    key: stringAt(expression, 'key') ?? '',
    operator: stringAt(expression, 'operator') ?? '',
    values: stringsAt(expression, 'values'),
  }));
  return [...equalTo(labelsAt(partOfValue<Json>(selector, 'matchLabels'))), ...expressions];
});

/** A selector as it is written, or as it was decoded. */
export const requirementsOf = (selector: Json | object | undefined): readonly Requirement[] =>
  selector && typeof selector === 'object' ? readSelector(selector) : [];

export function meets(labels: Labels, { key, operator, values }: Requirement): boolean {
  const value = own(labels, key);
  const isListed = value !== undefined && values.includes(value);
  if (operator === 'In') return isListed;
  if (operator === 'NotIn') return !isListed;
  return operator === 'DoesNotExist' ? value === undefined : value !== undefined;
}

/** An empty selector selects everything. */
export const selects = (selector: Json | undefined, labels: Labels): boolean =>
  requirementsOf(selector).every((requirement) => meets(labels, requirement));
