// Whether what the tables of a release list is there in this install.
import { stringAt } from '../../core/json.ts';
import { isIn, type ReleaseRange, titleOf } from '../../core/releases.ts';
import type { Cluster } from '../cluster.ts';
import { type Capability, hasCapability } from '../facts/capabilities.ts';
import { NETWORK_SETTINGS } from '../facts/network-settings.ts';
import { resourcesOf } from '../resources.ts';
import { podNetwork } from './pod-network.ts';

/** When, and under which conditions, the release provides something. */
export interface Provision extends ReleaseRange {
  capability?: Capability;
  /** Only a preview feature set has it. A preview may also have what later releases have by default. */
  preview?: boolean;
  /** Only this network plugin brings it. */
  plugin?: string;
  /** The network operator brings it only when told to. */
  networkSetting?: keyof typeof NETWORK_SETTINGS;
  /** A pod makes it, so it waits for a node. */
  needsNode?: boolean;
}

export interface Absence {
  /** A clause, such as "the capability Console is off". */
  reason: string;
  remedy: string;
  certain: boolean;
}

function hasPreviewFeatures(cluster: Cluster): boolean {
  const gates = resourcesOf(cluster, 'FeatureGate.config.openshift.io');
  return [cluster.installConfig?.value, ...gates.map(({ value }) => value.spec)].some((holder) =>
    stringAt(holder, 'featureSet')?.endsWith('NoUpgrade'),
  );
}

/** Why this install lacks something that other installs have. */
export function absenceOf(cluster: Cluster, provision: Provision): Absence | undefined {
  const { capability, preview, plugin, networkSetting } = provision;
  if (capability && !hasCapability(cluster, capability)) {
    const remedy = `Add ${capability} to capabilities.additionalEnabledCapabilities, or remove the manifest.`;
    return { reason: `the capability ${capability} is off`, remedy, certain: true };
  }
  if (plugin && (podNetwork(cluster)?.plugin || plugin) !== plugin)
    return {
      reason: `only ${plugin} brings it`,
      remedy: 'Remove the manifest, or use that network plugin.',
      certain: false,
    };
  const setting = networkSetting && NETWORK_SETTINGS[networkSetting];
  if (setting && !resourcesOf(cluster, 'Network.operator.openshift.io').some(({ value }) => setting.isOn(value.spec)))
    return {
      reason: 'the network operator is not told to bring it',
      remedy: `Set spec.${setting.written} in a manifest of Network.operator.openshift.io, or remove this one.`,
      // An operator such as MetalLB's may change the setting.
      certain: false,
    };
  if (hasPreviewFeatures(cluster)) return undefined;
  if (preview) {
    const remedy = 'Remove the manifest, or set featureSet in the install-config.';
    return { reason: 'only a preview feature set has it', remedy, certain: false };
  }
  if (isIn(cluster.release, provision)) return undefined;
  const remedy = 'Remove the manifest, or install a release that has it.';
  return { reason: `${titleOf(cluster.release)} does not have it`, remedy, certain: cluster.target.from !== 'default' };
}
