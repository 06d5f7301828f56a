import { isObject, type Json, type JsonObject, objectAt, stringAt } from '../../input/json.ts';
import { groupKindOf } from '../../input/manifests.ts';
import { compareText, groupBy } from '../../support/collections.ts';
import { type KindDefinition, kindOfCrd } from '../crds.ts';
import type { CustomSchema } from '../schema-set.ts';
import { asServed } from './as-served.ts';
import { FORMAT, type KindVariant, partChecksum, type SetContent, type SetIndex } from './format.ts';

export interface SetMaterial {
  crds: readonly JsonObject[];
  /** Kinds from OpenAPI documents. A CRD says more, so it wins. */
  described: readonly KindDefinition[];
  documents?: Readonly<Record<string, Json>>;
}

const PROFILE_PREFIX = 'include.release.openshift.io/';
const INSTALLED_PROFILE = `${PROFILE_PREFIX}self-managed-high-availability`;

/** What a cluster returned is what it serves, whatever its annotations say. */
const annotationsOf = (crd: JsonObject): JsonObject =>
  (stringAt(crd, 'metadata', 'uid') ? undefined : objectAt(crd, 'metadata', 'annotations')) ?? {};

/** A release also holds the CRDs of hosted control planes, which the installer never creates. */
function isInstalled(crd: JsonObject): boolean {
  const profiles = Object.keys(annotationsOf(crd)).filter((name) => name.startsWith(PROFILE_PREFIX));
  return profiles.length === 0 || profiles.includes(INSTALLED_PROFILE);
}

const featureSetsOf = (crd: JsonObject): string[] | undefined =>
  stringAt(annotationsOf(crd), 'release.openshift.io/feature-set')?.split(',');

const STAGES: readonly string[] = ['alpha', 'beta', ''];

/** Kubernetes' order of versions, as a number: v1alpha1 < v1alpha2 < v1beta1 < v1 < v2. */
function maturityOf(version: string): number {
  const [, major = 0, stage = '', revision = 0] = /^v(\d+)(alpha|beta)?(\d+)?$/.exec(version) ?? [];
  return STAGES.indexOf(stage) * 1e6 + Number(major) * 1e3 + Number(revision);
}

/** The sources keep a kind's alpha CRD beside the stable one that has replaced it. */
function withoutSuperseded<T extends KindDefinition>(definitions: readonly T[]): T[] {
  const maturity = ({ versions }: T): number => Math.max(0, ...[...versions.keys()].map(maturityOf));
  const highest = Math.max(...definitions.map(maturity));
  return definitions.filter((definition) => maturity(definition) === highest);
}

const SUBSCHEMA_KEYWORDS: readonly string[] = ['items', 'additionalProperties', 'allOf', 'anyOf', 'oneOf', 'not'];

function withoutDescriptions(schema: Json): Json {
  if (Array.isArray(schema)) return schema.map(withoutDescriptions);
  if (!isObject(schema)) return schema;
  const { description, properties, ...kept } = schema;
  for (const name of SUBSCHEMA_KEYWORDS) if (kept[name]) kept[name] = withoutDescriptions(kept[name]);
  if (!isObject(properties)) return kept;
  const fields = Object.entries(properties).map(([name, field]) => [name, withoutDescriptions(field)]);
  return { ...kept, properties: Object.fromEntries(fields) };
}

export function buildSet(
  identity: Pick<SetIndex, 'target' | 'origin' | 'pin'>,
  { crds, described, documents = {} }: SetMaterial,
): SetContent {
  const parts = new Map<string, string>();
  const store = (value: unknown): string => {
    const text = JSON.stringify(value);
    const checksum = partChecksum(text);
    parts.set(checksum, text);
    return checksum;
  };
  const storeSchema = ({ namespaced, statusSubresource, aggregated, openApi }: CustomSchema): string =>
    store({ namespaced, statusSubresource, aggregated, openApi: withoutDescriptions(openApi) });
  const variantOf = (definition: KindDefinition & Pick<KindVariant, 'featureSets'>): KindVariant => {
    const versions = [...definition.versions].map(([name, schema]) => [
      name,
      schema ? storeSchema(asServed(definition, schema)) : null,
    ]);
    return { featureSets: definition.featureSets, versions: Object.fromEntries(versions) };
  };

  const defined = crds
    .filter(isInstalled)
    .map((crd) => ({ ...kindOfCrd(crd, 'exact'), featureSets: featureSetsOf(crd) }));
  const definitions = new Map([...groupBy(described, groupKindOf), ...groupBy(defined, groupKindOf)]);
  const kinds = [...definitions]
    .sort(([a], [b]) => compareText(a, b))
    .map(([groupKind, variants]) => [groupKind, withoutSuperseded(variants).map(variantOf)]);
  const index: SetIndex = {
    format: FORMAT,
    ...identity,
    kinds: Object.fromEntries(kinds),
    documents: Object.fromEntries(Object.entries(documents).map(([name, document]) => [name, store(document)])),
  };
  return { index, parts };
}
