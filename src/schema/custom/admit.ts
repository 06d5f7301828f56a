import { type JsonObject, objectAt, stringAt, valueAt, withEntry } from '../../core/json.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import type { KubernetesTypes } from '../builtin/types.ts';
import { asResource } from '../cel/schema-view.ts';
import { RuleRunner } from '../cel/validations.ts';
import type { SchemaFault } from '../fault.ts';
import type { Admission, CustomSchema } from '../kind-schema.ts';
import { decodeMetadata } from './embedded-resource.ts';
import { outlineOf } from './outline.ts';
import { Pruner } from './prune.ts';
import { validate } from './validate.ts';

const TOO_MANY_DEFAULTS: SchemaFault = {
  code: 'unevaluated',
  path: [],
  unenforced: true,
  reason: 'the defaults of its schema expand to too many values',
};

const LONGEST_NAME_PREFIX = 58;

/** The server makes up a name from `generateName` before it validates. */
function withName(object: JsonObject): JsonObject {
  const metadata = objectAt(object, 'metadata');
  const prefix = stringAt(metadata, 'generateName');
  if (!prefix || metadata?.name) return object;
  return { ...object, metadata: { ...metadata, name: `${prefix.slice(0, LONGEST_NAME_PREFIX)}xxxxx` } };
}

/** The field that the scale subresource reads has to hold a count, whatever its schema says. */
function replicasFaults(object: JsonObject, { specReplicasPath }: CustomSchema): SchemaFault[] {
  const path = specReplicasPath?.split('.').slice(1);
  const value = path && valueAt(object, ...path);
  if (!path || value === undefined || (typeof value === 'number' && value >= 0 && value === (value | 0))) return [];
  return [{ code: 'constraint', path, value, requirement: 'be a count of replicas from 0 to 2147483647' }];
}

function firstAtEachPath(faults: readonly SchemaFault[]): readonly SchemaFault[] {
  if (faults.length < 2) return faults;
  const taken = new Set<string>();
  return faults.filter(({ path, unenforced }) => {
    const key = JSON.stringify([path, unenforced]);
    return !taken.has(key) && taken.add(key);
  });
}

/** Takes a custom resource through the server's steps: prune and default, decode the metadata, validate, run CEL. */
export function admitCustom({ value }: Manifest, schema: CustomSchema, types: KubernetesTypes): Admission {
  const outline = outlineOf(schema.openApi);
  const withoutStatus = (object: JsonObject): JsonObject =>
    schema.statusSubresource && 'status' in object ? withEntry(object, object, 'status', undefined) : object;
  const pruner = new Pruner({ addsDefaults: true, path: [] });
  const pruned = withoutStatus(pruner.object(withoutStatus(value), outline));
  if (pruner.gaveUp) return { schema, decoded: value, faults: [TOO_MANY_DEFAULTS] };
  const metadata = decodeMetadata(value, [], types);
  const decoded =
    metadata.decoded === pruned.metadata ? pruned : withEntry(pruned, value, 'metadata', metadata.decoded);

  const named = withName(decoded);
  const faults = firstAtEachPath([
    ...metadata.faults,
    ...pruner.faults,
    ...validate(named, outline, [], types),
    ...replicasFaults(named, schema),
  ]);
  // An object without a name is refused for that, and rules that read the name would only repeat it.
  const nameless: SchemaFault[] = stringAt(named, 'metadata', 'name')
    ? []
    : [{ code: 'required', path: ['metadata', 'name'] }];
  const rules = new RuleRunner(types.version, [...faults, ...nameless]);
  rules.run(named, outlineOf(asResource(schema.openApi)), []);
  return { schema, decoded, faults: [...faults, ...rules.faults] };
}
