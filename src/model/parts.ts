// Every struct of a built-in type in a cluster, by name, so that a rule about probes reads probes and nothing else.
import { isObject, type Json, type JsonObject, objectAt, type Path } from '../core/json.ts';
import { memoize } from '../core/memoize.ts';
import { decodeAs, isDecodingFault } from '../schema/builtin/decode.ts';
import type { TypeName } from '../schema/builtin/format.ts';
import { type GoType, goTypesOf } from '../schema/builtin/structs.ts';
import { isCrd } from '../schema/crds.ts';
import type { SchemaFault } from '../schema/fault.ts';
import type { Cluster, Resource } from './cluster.ts';
import { podTemplates } from './views/pods.ts';

/** A path from its last step backwards, so that the parts of an object share their steps. */
export interface Trail {
  parent: Trail | undefined;
  step: string | number;
}

export function pathOf(trail: Trail | undefined): Path {
  const steps: (string | number)[] = [];
  for (let at = trail; at; at = at.parent) steps.push(at.step);
  return steps.reverse();
}

const trailOf = (path: Path): Trail | undefined =>
  path.reduce<Trail | undefined>((parent, step) => ({ parent, step }), undefined);

export interface Part {
  owner: Resource;
  trail: Trail | undefined;
  value: JsonObject;
}

/** A built-in type inside a custom resource, which no server validates until a controller makes an object of it. */
export interface EmbeddedPart {
  owner: Resource;
  path: Path;
  type: TypeName;
  decoded: JsonObject;
  faults: readonly SchemaFault[];
}

export const embeddedParts = memoize((cluster: Cluster): EmbeddedPart[] =>
  podTemplates(cluster).flatMap(({ owner, path: podPath }) => {
    if (owner.schema?.type === 'builtin') return [];
    const [type, path] =
      owner.kind === 'ClusterServiceVersion'
        ? ['apps.v1.DeploymentSpec', podPath.slice(0, -2)]
        : ['core.v1.PodTemplateSpec', podPath.slice(0, -1)];
    const written = objectAt(owner.decoded, ...path);
    return written ? [{ owner, path, type, ...decodeAs(type, written, cluster.schemas.kubernetes, path) }] : [];
  }),
);

/** The structs by name, such as `core.Probe`. Like the server, this leaves out objects that cannot be decoded. */
export const partsByStruct = memoize((cluster: Cluster): ReadonlyMap<string, readonly Part[]> => {
  const goTypeOf = goTypesOf(cluster.schemas.kubernetes);
  const parts = new Map<string, Part[]>();

  function collect(owner: Resource, type: GoType, value: Json | undefined, trail: Trail | undefined): void {
    const { listOf } = type;
    if (listOf && !listOf.scalar && Array.isArray(value))
      value.forEach((item, step) => void collect(owner, listOf, item, { parent: trail, step }));
    const struct = type.struct?.();
    if (!struct || !isObject(value)) return;
    const part = { owner, trail, value };
    if (!parts.get(struct.name)?.push(part)) parts.set(struct.name, [part]);
    for (const step in value) {
      const child = value[step];
      const childType = typeof child === 'object' && step !== 'status' ? struct.fields.get(step)?.type : undefined;
      if (childType) collect(owner, childType, child, { parent: trail, step });
    }
  }

  for (const owner of cluster.resources) {
    const { schema, decoded, faults } = owner;
    // A CRD's spec is large, and has rules of its own.
    if (schema?.type === 'builtin' && !isCrd(owner) && !faults.some(isDecodingFault))
      collect(owner, goTypeOf(schema.struct), decoded, undefined);
  }
  for (const { owner, path, type, decoded, faults } of embeddedParts(cluster)) {
    if (!faults.some(isDecodingFault)) collect(owner, goTypeOf(type), decoded, trailOf(path));
  }
  return parts;
});

export const partsOf = (cluster: Cluster, struct: string): readonly Part[] => partsByStruct(cluster).get(struct) ?? [];
