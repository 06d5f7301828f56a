// A CRD that holds a Kubernetes type, such as a pod spec, checks its types, required fields and list keys, but not
// its enums. This makes such a schema from the embedded Kubernetes types.

import { type Json, type JsonObject, own } from '../core/json.ts';
import { defineLazily, memoize, memoizeByValue } from '../core/memoize.ts';
import { EMBEDDED_RELEASES, embeddedKubernetesOf, isIn, type Release } from '../core/releases.ts';
import type { VersionId } from '../core/versions.ts';
import type { BuiltinStruct, TypeName } from './builtin/format.ts';
import { kubernetesTypes } from './builtin/types.ts';
import type { OpenApiSchema } from './custom/openapi.ts';

const OPEN = { 'x-kubernetes-preserve-unknown-fields': true };
const DECIMAL = String.raw`[+-]?(\d+\.?\d*|\.\d+)`;

export const QUANTITY: OpenApiSchema = {
  'x-kubernetes-int-or-string': true,
  pattern: `^${DECIMAL}([KMGTPE]i|[numkMGTPE]|[eE]${DECIMAL})?$`,
};

export const keyedList = (keys: Json): OpenApiSchema => ({
  'x-kubernetes-list-type': 'map',
  'x-kubernetes-list-map-keys': keys,
});

const LEAVES: Readonly<Record<TypeName, OpenApiSchema>> = {
  string: { type: 'string' },
  boolean: { type: 'boolean' },
  int32: { type: 'integer', format: 'int32' },
  int64: { type: 'integer' },
  time: { type: 'string', format: 'date-time' },
  quantity: QUANTITY,
  'int-or-string': { 'x-kubernetes-int-or-string': true },
  'meta.v1.ObjectMeta': { type: 'object', ...OPEN },
};

/** The lists whose items must differ in some fields, by struct and field, with the first release that says so. */
const LIST_KEYS: Readonly<Record<string, { keys: string[]; from?: VersionId<'openshift'> }>> = {
  'core.v1.Container.ports': { keys: ['containerPort', 'protocol'] },
  'core.v1.Container.env': { keys: ['name'], from: '4.17' },
  'core.v1.Container.volumeMounts': { keys: ['mountPath'], from: '4.17' },
  'core.v1.Container.volumeDevices': { keys: ['devicePath'], from: '4.17' },
  'core.v1.PodSpec.containers': { keys: ['name'], from: '4.17' },
  'core.v1.PodSpec.initContainers': { keys: ['name'], from: '4.17' },
  'core.v1.PodSpec.volumes': { keys: ['name'], from: '4.17' },
  'core.v1.PodSpec.hostAliases': { keys: ['ip'], from: '4.17' },
  'core.v1.PodSpec.imagePullSecrets': { keys: ['name'], from: '4.17' },
  'core.v1.PodSpec.resourceClaims': { keys: ['name'] },
  'core.v1.PodSpec.schedulingGates': { keys: ['name'] },
  'core.v1.PodSpec.topologySpreadConstraints': { keys: ['topologyKey', 'whenUnsatisfiable'] },
  'core.v1.ResourceRequirements.claims': { keys: ['name'] },
};

/** Only those that are list keys matter. */
const DEFAULTS: Readonly<Record<string, string>> = { 'core.v1.ContainerPort.protocol': 'TCP' };

function fieldSchema(field: string, type: TypeName, release: Release): OpenApiSchema {
  const [list, fallback] = [own(LIST_KEYS, field), own(DEFAULTS, field)];
  return {
    ...schemaOfType(type, release),
    ...(list && isIn(release, { from: list.from ?? EMBEDDED_RELEASES.from }) && keyedList(list.keys)),
    ...(fallback !== undefined && { default: fallback }),
  };
}

function structSchema(name: TypeName, { fields, required }: BuiltinStruct, release: Release): OpenApiSchema {
  const properties: JsonObject = {};
  for (const [key, type] of Object.entries(fields))
    defineLazily(properties, key, () => fieldSchema(`${name}.${key}`, type, release));
  return {
    type: 'object',
    properties,
    ...(required && { required }),
    // Another release's type may have more fields.
    ...(!isIn(release, EMBEDDED_RELEASES) && OPEN),
  };
}

function schemaOfType(type: TypeName, release: Release): OpenApiSchema {
  if (type.startsWith('[]')) return { type: 'array', items: schemaOfType(type.slice(2), release) };
  if (type.startsWith('{}')) return { type: 'object', additionalProperties: schemaOfType(type.slice(2), release) };
  return own(LEAVES, type) ?? embeddedKubernetesType(type, release) ?? { nullable: true, ...OPEN };
}

const structsOf = memoize((release: Release) =>
  memoizeByValue((name: TypeName) => {
    const struct = kubernetesTypes(embeddedKubernetesOf(release)).struct(name);
    return struct && structSchema(name, struct, release);
  }),
);

/** The schema of a struct such as `core.v1.PodSpec`, or undefined where there is none by that name. */
export const embeddedKubernetesType = (name: TypeName, release: Release): OpenApiSchema | undefined =>
  structsOf(release)(name);
