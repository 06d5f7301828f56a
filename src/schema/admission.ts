import { memoize } from '../core/memoize.ts';
import { closest } from '../core/wording.ts';
import { type Manifest, withValue } from '../syntax/manifests.ts';
import { admitBuiltin } from './builtin/admit.ts';
import { apiLivesByKind } from './builtin/api-history.ts';
import type { KubernetesTypes } from './builtin/types.ts';
import { admitCustom } from './custom/admit.ts';
import { decodeMetadata } from './custom/embedded-resource.ts';
import { isPinnedKind } from './exact/pinned-kinds.ts';
import type { SchemaFault } from './fault.ts';
import type { Admission, CustomSchema, KindSchema } from './kind-schema.ts';
import type { SchemaSet } from './schema-set.ts';

/** Their webhooks read an object leniently and write it out again, before the CRD sees it: `true` may become "true". */
const REWRITTEN_GROUPS = /(?:^|\.)tekton\.dev$/;

/** The operator's CRDs require each field that its Go types always write. */
const isWrittenOut = ({ code }: SchemaFault, { group }: Manifest): boolean =>
  code === 'required' && group === 'operator.tekton.dev';

const isLastingType = (fault: SchemaFault, { group }: Manifest): boolean =>
  fault.code === 'type' &&
  (typeof fault.value === 'object' || fault.path[0] === 'metadata' || !REWRITTEN_GROUPS.test(group));

/** A field keeps its type for as long as its API version lasts. All else may change from one release to the next. */
function admitToPinned(manifest: Manifest, schema: CustomSchema, types: KubernetesTypes): Admission {
  const admission = admitCustom(manifest, schema, types);
  if (admission.faults.length === 0) return admission;
  const keyOf = ({ code, path }: SchemaFault): string => JSON.stringify([code, path]);
  const lasting = new Set(schema.floor && admitCustom(manifest, schema.floor, types).faults.map(keyOf));
  const faults = admission.faults
    .filter((fault) => !isWrittenOut(fault, manifest))
    .map((fault) =>
      isLastingType(fault, manifest) || lasting.has(keyOf(fault)) ? fault : { ...fault, restsOnPin: true },
    );
  return { ...admission, faults };
}

function admitTo(schema: KindSchema, manifest: Manifest, { kubernetes }: SchemaSet): Admission {
  if (schema.type === 'builtin') return admitBuiltin(manifest, schema, kubernetes);
  return (schema.tier === 'project' ? admitToPinned : admitCustom)(manifest, schema, kubernetes);
}

const COMMON_FIELDS = ['name', 'namespace', 'labels', 'annotations', 'finalizers'];

const lastAdmission = memoize((_: Manifest): { admission?: Admission; types?: KubernetesTypes } => ({}));

const asItStands = memoize(({ value }: Manifest): Admission => ({ schema: undefined, decoded: value, faults: [] }));

const shapeOf = (schema: KindSchema | undefined): unknown => (schema?.type === 'builtin' ? schema.struct : schema);

/**
 * Metadata has one type in every kind that a server takes. A kind that nothing is known of may be some tool's own format,
 * with more in its metadata, as one whose group has no dot certainly is.
 */
function faultsOfAnyKind(manifest: Manifest, { kubernetes }: SchemaSet): readonly SchemaFault[] {
  if (!manifest.group.includes('.')) return [];
  const { faults } = decodeMetadata(manifest.value, [], kubernetes);
  if (faults.length === 0 || isPinnedKind(manifest)) return faults;
  return faults.filter((fault) => {
    const name = String(fault.path[1]);
    return COMMON_FIELDS.includes(name) || (fault.code === 'unknown-field' && closest(name, COMMON_FIELDS));
  });
}

/** Where a version has given way to one with the same fields, a wrong type is wrong in both. */
function faultsInSuccessor(manifest: Manifest, schemas: SchemaSet): SchemaFault[] {
  const lives = apiLivesByKind().get(manifest.kind) ?? [];
  if (!lives.some(({ apiVersion, renamed }) => renamed && apiVersion === manifest.apiVersion)) return [];
  const current = lives.find(({ to, off }) => !to && !off);
  const successor = current && withValue(manifest, { ...manifest.value, apiVersion: current.apiVersion });
  const schema = successor && schemas.schemaOf(successor);
  const faults = schema ? admitTo(schema, successor, schemas).faults : [];
  return faults.filter(({ code, path }) => code === 'type' && path[0] !== 'metadata');
}

/** An editor meets most objects again at each save. */
export function admit(manifest: Manifest, schemas: SchemaSet): Admission {
  const schema = schemas.schemaOf(manifest);
  if (!schema) {
    const faults = [...faultsOfAnyKind(manifest, schemas), ...faultsInSuccessor(manifest, schemas)];
    return faults.length > 0 ? { schema, decoded: manifest.value, faults } : asItStands(manifest);
  }
  const last = lastAdmission(manifest);
  if (!last.admission || shapeOf(last.admission.schema) !== shapeOf(schema) || last.types !== schemas.kubernetes) {
    last.admission = admitTo(schema, manifest, schemas);
    last.types = schemas.kubernetes;
  }
  return last.admission;
}
