import { type Json, type JsonObject, objectAt, own, stringAt } from '../../core/json.ts';
import type { Release } from '../../core/releases.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import { type KindDefinition, kindOfCrd } from '../crds.ts';
import type { SchemaTier } from '../kind-schema.ts';

/** A release has one CRD of a kind for each feature set in which the kind differs. */
export interface Variant {
  /** Left out where every feature set has it. */
  featureSets?: string[];
}

const DEFAULT = ['Default'];
const OKD = ['OKD', 'Default'];
/** Its CRDs have every gated field, whichever gates are on. */
const CUSTOM = ['CustomNoUpgrade', 'DevPreviewNoUpgrade', 'TechPreviewNoUpgrade', 'Default'];

const CRD_VARIANTS: Readonly<Record<string, readonly string[]>> = {
  Default: DEFAULT,
  LatencySensitive: DEFAULT,
  OKD,
  TechPreviewNoUpgrade: ['TechPreviewNoUpgrade'],
  DevPreviewNoUpgrade: ['DevPreviewNoUpgrade'],
};

const isFeatureGate = ({ kind, group, name }: Manifest): boolean =>
  kind === 'FeatureGate' && group === 'config.openshift.io' && name === 'cluster';

/** The feature sets whose CRDs a cluster gets, the best match first. A name that is not known gets the widest. */
export function featureSetsOf(
  release: Release,
  manifests: readonly Manifest[],
  installConfig?: Json,
): readonly string[] {
  const gates = manifests.filter(isFeatureGate).map(({ value }) => stringAt(value, 'spec', 'featureSet'));
  const name = [...gates, stringAt(installConfig, 'featureSet')].find(Boolean);
  if (!name) return release.distribution === 'okd' ? OKD : DEFAULT;
  return own(CRD_VARIANTS, name) ?? CUSTOM;
}

export function variantFor<T extends Variant>(variants: readonly T[], featureSets: readonly string[]): T | undefined {
  for (const name of featureSets) {
    const found = variants.find((variant) => variant.featureSets?.includes(name) ?? true);
    if (found) return found;
  }
  return undefined;
}

const PROFILE_PREFIX = 'include.release.openshift.io/';
const INSTALLED_PROFILE = `${PROFILE_PREFIX}self-managed-high-availability`;

/** Leaves out the CRDs of hosted control planes, which a release holds but the installer never creates. */
export function installedKinds(crds: readonly JsonObject[], tier: SchemaTier): (KindDefinition & Variant)[] {
  return crds.flatMap((crd) => {
    // What a cluster returned is what it serves, whatever its annotations say.
    const annotations = stringAt(crd, 'metadata', 'uid') ? undefined : objectAt(crd, 'metadata', 'annotations');
    const profiles = Object.keys(annotations ?? {}).filter((name) => name.startsWith(PROFILE_PREFIX));
    if (profiles.length > 0 && !profiles.includes(INSTALLED_PROFILE)) return [];
    const featureSets = stringAt(annotations, 'release.openshift.io/feature-set')?.split(',');
    return [{ ...kindOfCrd(crd, tier), featureSets }];
  });
}
