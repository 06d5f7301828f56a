import {
  isObject,
  type Json,
  type JsonObject,
  listAt,
  objectAt,
  own,
  type Path,
  stringAt,
  stringsAt,
} from '../core/json.ts';
import { memoize } from '../core/memoize.ts';

export type Labels = Readonly<Record<string, string>>;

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
  Object.entries(labels).map(([key, value]) => ({ key, operator: 'In', values: [value] }));

const readSelector = memoize((selector: JsonObject): readonly Requirement[] => {
  const expressions = listAt(selector, 'matchExpressions').map((expression) => ({
    key: stringAt(expression, 'key') ?? '',
    operator: stringAt(expression, 'operator') ?? '',
    values: stringsAt(expression, 'values'),
  }));
  return [...equalTo(labelsAt(selector, 'matchLabels')), ...expressions];
});

export const requirementsOf = (selector: Json | undefined): readonly Requirement[] =>
  isObject(selector) ? readSelector(selector) : [];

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
