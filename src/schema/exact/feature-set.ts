import type { Release } from '../../cluster/release.ts';
import { type Json, own, stringAt } from '../../input/json.ts';
import type { Manifest } from '../../input/manifests.ts';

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
