// Finds Cluster API objects by the references between them.

import { groupBy } from '../../../core/collections.ts';
import { type Json, type Path, stringAt, valueAt } from '../../../core/json.ts';
import { memoize } from '../../../core/memoize.ts';
import type { Manifest } from '../../../syntax/manifests.ts';
import { hasVariable } from '../variables.ts';

type Objects = readonly Manifest[];

/** A part of an object. */
export interface Part {
  at: Manifest;
  path: Path;
}

export const partOf = (at: Manifest, ...path: Path): Part => ({ at, path });
export const inside = ({ at, path }: Part, ...steps: Path): Part => ({ at, path: [...path, ...steps] });
export const valueIn = (part: Part | undefined, ...steps: Path): Json | undefined =>
  part && valueAt(part.at.value, ...part.path, ...steps);

/** A text that is set and holds no variable. */
export function knownText(part: Part | undefined, ...steps: Path): string | undefined {
  const value = valueIn(part, ...steps);
  return typeof value === 'string' && value !== '' && !hasVariable(value) ? value : undefined;
}

const isClusterApi = ({ group }: Manifest): boolean => /(?:^|\.)cluster\.x-k8s\.io$|\.sidero\.dev$/.test(group);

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
): Manifest | undefined {
  const candidates = byName(objects).get(`${kind}/${name}`) ?? [];
  return (
    candidates.find((object) => object.namespace === namespace) ??
    candidates.find((object) => mayShareNamespace(object.namespace, namespace))
  );
}

/** Follows a reference of either shape: v1beta2 ones have no apiVersion and no namespace. */
export function targetOf(objects: Objects, reference: Part, impliedKind?: string): Manifest | undefined {
  const value = valueIn(reference);
  const namespace = impliedKind ? undefined : (stringAt(value, 'namespace') ?? reference.at.namespace);
  return named(objects, impliedKind ?? stringAt(value, 'kind'), stringAt(value, 'name'), namespace);
}

/** The spec of an object, or of what a template makes. */
export const specOf = (object: Manifest): Part =>
  /Template$|^Machine(?:Deployment|Set|Pool)$/.test(object.kind)
    ? partOf(object, 'spec', 'template', 'spec')
    : partOf(object, 'spec');
