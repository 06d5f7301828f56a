import { objectAt } from '../core/json.ts';
import { memoize } from '../core/memoize.ts';
import type { Manifest } from '../syntax/manifests.ts';
import { admitBuiltin } from './builtin/admit.ts';
import type { KubernetesTypes } from './builtin/types.ts';
import { admitCustom } from './custom/admit.ts';
import { decodeMetadata } from './custom/embedded-resource.ts';
import type { SchemaFault } from './fault.ts';
import type { Admission, KindSchema } from './kind-schema.ts';
import type { SchemaSet } from './schema-set.ts';

const admitTo = (schema: KindSchema, manifest: Manifest, { kubernetes }: SchemaSet): Admission =>
  schema.type === 'custom' ? admitCustom(manifest, schema, kubernetes) : admitBuiltin(manifest, schema, kubernetes);

const TEXT_MAPS = ['labels', 'annotations'];

const lastAdmission = memoize((_: Manifest): { admission?: Admission; types?: KubernetesTypes } => ({}));

const shapeOf = (schema: KindSchema | undefined): unknown => (schema?.type === 'builtin' ? schema.struct : schema);

/** Labels and annotations are text in every kind. A group with no dot is some tool's own format, not a CRD's. */
function faultsOfAnyKind({ group, value }: Manifest, { kubernetes }: SchemaSet): SchemaFault[] {
  const holdsOnlyText = (map: string): boolean =>
    Object.values(objectAt(value, 'metadata', map) ?? {}).every((item) => typeof item === 'string');
  if (!group.includes('.') || TEXT_MAPS.every(holdsOnlyText)) return [];
  return decodeMetadata(value, [], kubernetes).faults.filter(({ path }) => TEXT_MAPS.includes(String(path[1])));
}

/** An editor meets most objects again at each save. */
export function admit(manifest: Manifest, schemas: SchemaSet): Admission {
  const schema = schemas.schemaOf(manifest);
  if (!schema) return { schema, decoded: manifest.value, faults: faultsOfAnyKind(manifest, schemas) };
  const last = lastAdmission(manifest);
  if (!last.admission || shapeOf(last.admission.schema) !== shapeOf(schema) || last.types !== schemas.kubernetes) {
    last.admission = admitTo(schema, manifest, schemas);
    last.types = schemas.kubernetes;
  }
  return last.admission;
}
