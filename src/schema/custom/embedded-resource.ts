import { isObject, type JsonObject, type Path } from '../../core/json.ts';
import { decodeAs } from '../builtin/decode.ts';
import type { KubernetesTypes } from '../builtin/types.ts';
import type { SchemaFault } from '../fault.ts';

const TYPE_FIELDS = {
  apiVersion: { form: /^(?!$)[^/]*(?:\/[^/]*)?$/, requirement: 'be a version, or a group and a version' },
  kind: { form: /^[a-z](?:[-a-z\d]{0,61}[a-z\d])?$/i, requirement: 'be the name of a kind, such as ConfigMap' },
};

/** Whatever a schema says of an object's metadata, the server decodes it as the Kubernetes type. */
export function decodeMetadata(object: JsonObject, at: Path, types: KubernetesTypes): ReturnType<typeof decodeAs> {
  const [value, path] = [object.metadata ?? {}, [...at, 'metadata']];
  if (isObject(value)) return decodeAs('meta.v1.ObjectMeta', value, types, path);
  return { decoded: {}, faults: [{ code: 'type', path, value, expected: 'a map' }] };
}

/** An object inside another has to say what it is, though it needs no name. */
export function embeddedResourceFaults(object: JsonObject, at: Path, types: KubernetesTypes): SchemaFault[] {
  const typeFaults = Object.entries(TYPE_FIELDS).flatMap(([key, { form, requirement }]): SchemaFault[] => {
    const [value, path] = [object[key], [...at, key]];
    if (value === undefined) return [{ code: 'required', path }];
    if (typeof value !== 'string') return [{ code: 'type', path, value, expected: 'a string' }];
    return form.test(value) ? [] : [{ code: 'constraint', path, value, requirement }];
  });
  return [...typeFaults, ...decodeMetadata(object, at, types).faults];
}
