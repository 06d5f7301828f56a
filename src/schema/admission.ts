import { memoize } from '../core/memoize.ts';
import type { Manifest } from '../syntax/manifests.ts';
import { admitBuiltin } from './builtin/admit.ts';
import type { KubernetesTypes } from './builtin/types.ts';
import { admitCustom } from './custom/admit.ts';
import type { Admission, KindSchema } from './kind-schema.ts';
import type { SchemaSet } from './schema-set.ts';

const admitTo = (schema: KindSchema, manifest: Manifest, { kubernetes }: SchemaSet): Admission =>
  schema.type === 'custom' ? admitCustom(manifest, schema, kubernetes) : admitBuiltin(manifest, schema, kubernetes);

const lastAdmission = memoize((_: Manifest): { admission?: Admission; types?: KubernetesTypes } => ({}));

const shapeOf = (schema: KindSchema | undefined): unknown => (schema?.type === 'builtin' ? schema.struct : schema);

/** An editor meets most objects again at each save. */
export function admit(manifest: Manifest, schemas: SchemaSet): Admission {
  const schema = schemas.schemaOf(manifest);
  if (!schema) return { schema, decoded: manifest.value, faults: [] };
  const last = lastAdmission(manifest);
  if (!last.admission || shapeOf(last.admission.schema) !== shapeOf(schema) || last.types !== schemas.kubernetes) {
    last.admission = admitTo(schema, manifest, schemas);
    last.types = schemas.kubernetes;
  }
  return last.admission;
}
