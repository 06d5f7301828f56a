// Finds Cluster API objects by the references between them.

import { groupBy } from '../../../core/collections.ts';
import { stringAt } from '../../../core/json.ts';
import { memoize } from '../../../core/memoize.ts';
import { hasVariable } from '../../../core/placeholders.ts';
import type { Field } from '../../../model/field.ts';
import type { ReadableObject } from '../../../model/readable-object.ts';
import type { Origin } from '../config/node.ts';

type Objects = readonly ReadableObject[];

/** A text that is set and holds no variable. */
export const knownText = ({ text }: Field): string | undefined => (text === '' || hasVariable(text) ? undefined : text);

export const originAt = ({ at, path }: Field, layer: number): Origin => ({ at, path, layer });

const isClusterApi = ({ group }: ReadableObject): boolean => /(?:^|\.)cluster\.x-k8s\.io$|\.sidero\.dev$/.test(group);

const byKind = memoize((objects: Objects) => groupBy(objects.filter(isClusterApi), ({ kind }) => kind));
const byName = memoize((objects: Objects) =>
  groupBy(objects.filter(isClusterApi), ({ kind, name }) => `${kind}/${name}`),
);

export const ofKind = (objects: Objects, kind: string): Objects => byKind(objects).get(kind) ?? [];

/** One that is left out or a variable may turn out to be any. */
export function mayShareNamespace(a: string | undefined, b: string | undefined): boolean {
  return a === b || !a || !b || hasVariable(a) || hasVariable(b);
}

/** Names match as they are written, variables included. */
export function named(
  objects: Objects,
  kind: string | undefined,
  name: string | undefined,
  namespace?: string,
): ReadableObject | undefined {
  const candidates = byName(objects).get(`${kind}/${name}`) ?? [];
  return (
    candidates.find((object) => object.namespace === namespace) ??
    candidates.find((object) => mayShareNamespace(object.namespace, namespace))
  );
}

/** Follows a reference of either shape: v1beta2 ones have no apiVersion and no namespace. */
export function targetOf(objects: Objects, reference: Field, impliedKind?: string): ReadableObject | undefined {
  const { value, at } = reference;
  const namespace = impliedKind ? undefined : (stringAt(value, 'namespace') ?? at.identity?.namespace);
  return named(objects, impliedKind ?? stringAt(value, 'kind'), stringAt(value, 'name'), namespace);
}

/** The spec of an object, or of what a template makes. */
export const specOf = (object: ReadableObject): Field =>
  /Template$|^Machine(?:Deployment|Set|Pool)$/.test(object.kind)
    ? object.get('spec.template.spec')
    : object.get('spec');
