// The cloud Secrets that the user has to supply when the cluster does not mint its own.
import { objectAt, stringAt } from '../../core/json.ts';
import { isIn } from '../../core/releases.ts';
import type { VersionId } from '../../core/versions.ts';
import type { Cluster } from '../cluster.ts';
import type { Platform } from '../install-config/config-types.ts';
import type { InstallConfig } from '../install-config/install-config.ts';
import { resourcesOf } from '../resources.ts';
import { registryConfig } from '../views/image-registry.ts';
import { podNetwork } from '../views/pod-network.ts';
import { type Capability, hasCapability } from './capabilities.ts';

export type Component =
  | 'machine-api'
  | 'cloud-controller-manager'
  | 'ingress-operator'
  | 'image-registry'
  | 'cluster-csi-drivers'
  | 'cloud-network-config-controller'
  | 'cloud-credential-operator';

export interface ComponentSecret {
  component: Component;
  namespace: string;
  name: string;
}

const CAPABILITIES: Readonly<Partial<Record<Component, Capability>>> = {
  'machine-api': 'MachineAPI',
  'cloud-controller-manager': 'CloudControllerManager',
  'ingress-operator': 'Ingress',
  'image-registry': 'ImageRegistry',
  'cluster-csi-drivers': 'Storage',
  'cloud-credential-operator': 'CloudCredential',
};

type Row = readonly [component: Component, name: string, platforms: readonly Platform[], from?: VersionId<'openshift'>];

/**
 * From each operator's CredentialsRequests. A first release is given where the component came, or began to need the
 * Secret, during 4.y.
 */
const SECRETS: readonly Row[] = [
  ['machine-api', 'aws-cloud-credentials', ['aws']],
  ['machine-api', 'azure-cloud-credentials', ['azure']],
  ['machine-api', 'gcp-cloud-credentials', ['gcp']],
  ['machine-api', 'ibmcloud-credentials', ['ibmcloud']],
  ['machine-api', 'powervs-credentials', ['powervs']],
  ['machine-api', 'nutanix-credentials', ['nutanix']],
  ['cloud-controller-manager', 'azure-cloud-credentials', ['azure'], '4.14'],
  ['cloud-controller-manager', 'gcp-ccm-cloud-credentials', ['gcp'], '4.15'],
  ['cloud-controller-manager', 'ibm-cloud-credentials', ['ibmcloud', 'powervs']],
  ['cloud-controller-manager', 'nutanix-credentials', ['nutanix'], '4.13'],
  ['ingress-operator', 'cloud-credentials', ['aws', 'azure', 'gcp', 'ibmcloud', 'powervs']],
  ['image-registry', 'installer-cloud-credentials', ['aws', 'azure', 'gcp', 'ibmcloud', 'powervs']],
  ['cluster-csi-drivers', 'ebs-cloud-credentials', ['aws'], '4.6'],
  ['cluster-csi-drivers', 'azure-disk-credentials', ['azure'], '4.10'],
  ['cluster-csi-drivers', 'azure-file-credentials', ['azure'], '4.11'],
  ['cluster-csi-drivers', 'gcp-pd-cloud-credentials', ['gcp'], '4.8'],
  ['cluster-csi-drivers', 'ibm-cloud-credentials', ['ibmcloud']],
  ['cluster-csi-drivers', 'ibm-powervs-cloud-credentials', ['powervs'], '4.12'],
  ['cloud-network-config-controller', 'cloud-credentials', ['aws', 'azure', 'gcp'], '4.10'],
  ['cloud-credential-operator', 'cloud-credential-operator-iam-ro-creds', ['aws']],
  ['cloud-credential-operator', 'cloud-credential-operator-gcp-ro-creds', ['gcp'], '4.7'],
];

/** Azure Stack Hub has neither Azure Files nor the cloud network controller. */
const isAbsentOnAzureStack = ([component, name]: Row): boolean =>
  name === 'azure-file-credentials' || component === 'cloud-network-config-controller';

const isAzureStack = ({ value }: InstallConfig): boolean =>
  stringAt(value, 'platform', 'azure', 'cloudName') === 'AzureStackCloud';

export const hasManualCredentials = ({ value }: InstallConfig): boolean =>
  stringAt(value, 'credentialsMode') === 'Manual';

/** A Secret of this name takes the place of the registry's usual one. */
const REGISTRY_OVERRIDE = 'openshift-image-registry/image-registry-private-configuration-user';

function registryUsesCloud(cluster: Cluster): boolean {
  const registry = registryConfig(cluster);
  return !registry || (registry.isManaged && registry.storage !== 'pvc' && registry.storage !== 'emptyDir');
}

/** The ingress operator reads its Secret only to publish the DNS record of a load balancer. */
function ingressUsesCloud(cluster: Cluster): boolean {
  const { value, platform = '' } = cluster.installConfig ?? {};
  if (stringAt(value, 'platform', platform, 'userProvisionedDNS') === 'Enabled') return false;
  const dns = resourcesOf(cluster, 'DNS.config.openshift.io').find(({ name }) => name === 'cluster');
  if (dns && !['publicZone', 'privateZone'].some((zone) => objectAt(dns.value, 'spec', zone))) return false;
  const router = resourcesOf(cluster, 'IngressController.operator.openshift.io').find(({ name }) => name === 'default');
  const strategy = objectAt(router?.value, 'spec', 'endpointPublishingStrategy');
  return (
    (stringAt(strategy, 'type') ?? 'LoadBalancerService') === 'LoadBalancerService' &&
    stringAt(strategy, 'loadBalancer', 'dnsManagementPolicy') !== 'Unmanaged'
  );
}

/** The network operator deploys the cloud network controller only with its own plugins. */
const networkUsesCloud = (cluster: Cluster): boolean =>
  ['OVNKubernetes', 'OpenShiftSDN'].includes(podNetwork(cluster)?.plugin ?? 'OVNKubernetes');

export function missingComponentSecrets(cluster: Cluster): ComponentSecret[] {
  const { installConfig, release } = cluster;
  // The agent-based installer ignores credentialsMode.
  if (!installConfig?.platform || !hasManualCredentials(installConfig) || cluster.agentConfig) return [];
  const { platform } = installConfig;
  const supplied = new Set(resourcesOf(cluster, 'Secret').map(({ namespace, name }) => `${namespace}/${name}`));
  const isSupplied = (secret: string): boolean => supplied.has(secret) || cluster.assumptions.provided.secrets(secret);
  const isNeeded = (component: Component): boolean => {
    const capability = CAPABILITIES[component];
    if (capability && !hasCapability(cluster, capability)) return false;
    if (component === 'image-registry') return registryUsesCloud(cluster) && !isSupplied(REGISTRY_OVERRIDE);
    if (component === 'cloud-network-config-controller') return networkUsesCloud(cluster);
    return component !== 'ingress-operator' || ingressUsesCloud(cluster);
  };
  return SECRETS.filter((row) => !(isAzureStack(installConfig) && isAbsentOnAzureStack(row)))
    .filter(
      ([component, , platforms, from]) =>
        platforms.includes(platform) && isIn(release, { from }) && isNeeded(component),
    )
    .map(([component, name]) => ({ component, namespace: `openshift-${component}`, name }))
    .filter(({ namespace, name }) => !isSupplied(`${namespace}/${name}`));
}
