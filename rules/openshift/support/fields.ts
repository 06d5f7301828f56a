// OpenShift's kinds have no decoded type here, so their checks read the written values.
import { DNS_SUBDOMAIN, LABEL_VALUE, QUALIFIED_NAME } from '../../../src/rule-api/formats.ts';
import {
  type Check,
  type Cluster,
  type Details,
  type Field,
  type Format,
  fieldAt,
  onKind,
  type Reporter,
  type Resource,
} from '../../../src/rule-api/index.ts';
import type { Path } from '../../../src/rule-api/values.ts';

/** Whether the schema has refused this place already, or one that holds it. */
const isRefused = ({ faults }: Resource, path: Path): boolean =>
  faults.some((fault) => fault.code !== 'unknown-field' && fault.path.every((step, index) => step === path[index]));

/** Visits each object of a kind, and leaves out what its schema has refused. */
export const onObject = (
  kinds: string | readonly string[],
  visit: (object: Field, cluster: Cluster, owner: Resource) => void,
): Check =>
  onKind(kinds, (owner, cluster) => {
    const report: Reporter = (problem) => {
      if (!isRefused(owner, problem.path)) cluster.report(problem);
    };
    visit(fieldAt(report, owner), cluster, owner);
  });

export const at = (parent: Field, ...keys: readonly string[]): Field[] => keys.map((key) => parent.get(key));

/** Passes over an empty text, which Go cannot tell from one that is left out. */
export function mustText(field: Field, format: Format<string>, details?: Details): void {
  if (field.text) field.holding(field.text).must(format, details);
}

export function mustNumber(field: Field, format: Format<number>, details?: Details): void {
  if (typeof field.value === 'number') field.holding(field.value).must(format, details);
}

export function needText(field: Field, format: Format<string>): void {
  field.need();
  mustText(field, format);
}

export function needOneOf(field: Field, allowed: readonly string[]): void {
  field.need();
  field.mustBeOneOf(allowed);
}

/** A reference to a Secret or a ConfigMap. */
export const mustName = (reference: Field): void => mustText(reference.get('name'), DNS_SUBDOMAIN);
export const needName = (reference: Field): void => needText(reference.get('name'), DNS_SUBDOMAIN);

/** An optional reference still has to name something. */
export function needNameIfGiven(reference: Field): void {
  if (reference.exists) reference.get('name').need();
}

export function mustBeLabels(labels: Field): void {
  for (const label of labels.entries) {
    label.key.must(QUALIFIED_NAME);
    mustText(label, LABEL_VALUE);
  }
}

export function mustBeAnnotations(annotations: Field): void {
  for (const { key } of annotations.entries) key.must((name) => QUALIFIED_NAME(name.toLowerCase()));
}

export const mostBytes =
  (most: number): Format<string> =>
  (value) =>
    Buffer.byteLength(value) > most ? `be at most ${most} bytes long` : undefined;

export const positive: Format<number> = (value) => (value > 0 ? undefined : 'be greater than 0');
