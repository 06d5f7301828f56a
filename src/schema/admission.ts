import type { JsonObject } from '../input/json.ts';
import type { Manifest } from '../input/manifests.ts';
import { admitBuiltin } from './builtin/admit.ts';
import { isCrd } from './crds.ts';
import { admitCustom } from './custom/admit.ts';
import { decodeInnerSchemas } from './custom/definition.ts';
import type { SchemaFault } from './fault.ts';
import type { KindSchema, SchemaSet } from './schema-set.ts';

/** What an object's schema makes of it. */
export interface Admission {
  /** Undefined where no schema is at hand: the object is then unchecked, and `decoded` is the value as written. */
  schema: KindSchema | undefined;
  /** The object as the server would hold it. Paths into it are also paths into the written value. */
  decoded: JsonObject;
  faults: readonly SchemaFault[];
}

export function admit(manifest: Manifest, schemas: SchemaSet): Admission {
  const schema = schemas.schemaOf(manifest);
  if (!schema) return { schema, decoded: manifest.value, faults: [] };
  if (schema.type === 'custom') return admitCustom(manifest, schema, schemas.kubernetes);
  const admission = admitBuiltin(manifest, schema, schemas.kubernetes);
  return isCrd(manifest) ? decodeInnerSchemas(admission, schemas.kubernetes) : admission;
}
