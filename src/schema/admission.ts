import type { JsonObject } from '../core/json.ts';
import { memoize } from '../core/memoize.ts';
import type { Manifest } from '../syntax/manifests.ts';
import { admitBuiltin } from './builtin/admit.ts';
import type { KubernetesTypes } from './builtin/types.ts';
import { admitCustom } from './custom/admit.ts';
import type { SchemaFault } from './fault.ts';
import type { KindSchema, SchemaSet } from './schema-set.ts';

/** What an object's schema makes of it. */
export interface Admission {
  /** Undefined where no schema is at hand: the object is then unchecked, and `decoded` is the value as written. */
  schema: KindSchema | undefined;
  /** The object as the server would hold it. It shares its paths, and all that is unchanged, with the written value. */
  decoded: JsonObject;
  faults: readonly SchemaFault[];
}

const admitTo = (schema: KindSchema, manifest: Manifest, { kubernetes }: SchemaSet): Admission =>
  schema.type === 'custom' ? admitCustom(manifest, schema, kubernetes) : admitBuiltin(manifest, schema, kubernetes);

const lastAdmission = memoize((_: JsonObject): { admission?: Admission; types?: KubernetesTypes } => ({}));

const shapeOf = (schema: KindSchema | undefined): unknown => (schema?.type === 'builtin' ? schema.struct : schema);

/** An editor meets most values again at each save, and overlays share those of their base. */
export function admit(manifest: Manifest, schemas: SchemaSet): Admission {
  const schema = schemas.schemaOf(manifest);
  if (!schema) return { schema, decoded: manifest.value, faults: [] };
  const last = lastAdmission(manifest.value);
  if (!last.admission || shapeOf(last.admission.schema) !== shapeOf(schema) || last.types !== schemas.kubernetes) {
    last.admission = admitTo(schema, manifest, schemas);
    last.types = schemas.kubernetes;
  }
  return last.admission;
}
