import type { Rule } from '../../src/rule-api/index.ts';
import { agentBadReplicas } from './agent-bad-replicas.ts';
import { agentBadSingleNode } from './agent-bad-single-node.ts';
import { agentFeatureSet } from './agent-feature-set.ts';
import { agentIgnoresField } from './agent-ignores-field.ts';
import { agentUnsupportedPlatform } from './agent-unsupported-platform.ts';
import { agentVsphereMissingFolder } from './agent-vsphere-missing-folder.ts';
import { awsBadPool } from './aws-bad-pool.ts';
import { awsBadSubnets } from './aws-bad-subnets.ts';
import { awsBadTags } from './aws-bad-tags.ts';
import { awsMissingAmi } from './aws-missing-ami.ts';
import { awsNeedsExistingVpc } from './aws-needs-existing-vpc.ts';
import { azureBadDataDisks } from './azure-bad-data-disks.ts';
import { azureBadEncryptionKey } from './azure-bad-encryption-key.ts';
import { azureBadNetwork } from './azure-bad-network.ts';
import { azureBadPool } from './azure-bad-pool.ts';
import { azureBadSecuritySettings } from './azure-bad-security-settings.ts';
import { azureBadTags } from './azure-bad-tags.ts';
import { azureMissingDnsGroup } from './azure-missing-dns-group.ts';
import { azureReservedName } from './azure-reserved-name.ts';
import { azureStackMismatch } from './azure-stack-mismatch.ts';
import { badArbiter } from './bad-arbiter.ts';
import { badBaseDomain } from './bad-base-domain.ts';
import { badBootstrapInPlace } from './bad-bootstrap-in-place.ts';
import { badCidr } from './bad-cidr.ts';
import { badClusterName } from './bad-cluster-name.ts';
import { badDiskSetup } from './bad-disk-setup.ts';
import { badFeatureSet } from './bad-feature-set.ts';
import { badFencing } from './bad-fencing.ts';
import { badHostPrefix } from './bad-host-prefix.ts';
import { badJoinSubnet } from './bad-join-subnet.ts';
import { badMirror } from './bad-mirror.ts';
import { badMtu } from './bad-mtu.ts';
import { badNoProxy } from './bad-no-proxy.ts';
import { badPoolName } from './bad-pool-name.ts';
import { badProxy } from './bad-proxy.ts';
import { badPullSecret } from './bad-pull-secret.ts';
import { badReplicas } from './bad-replicas.ts';
import { badServiceEndpoint } from './bad-service-endpoint.ts';
import { badSshKey } from './bad-ssh-key.ts';
import { badTrustBundle } from './bad-trust-bundle.ts';
import { badVip } from './bad-vip.ts';
import { baremetalBadBmc } from './baremetal-bad-bmc.ts';
import { baremetalBadBootstrap } from './baremetal-bad-bootstrap.ts';
import { baremetalBadHost } from './baremetal-bad-host.ts';
import { baremetalBadNetworkConfig } from './baremetal-bad-network-config.ts';
import { baremetalBadProvisioningIp } from './baremetal-bad-provisioning-ip.ts';
import { baremetalBadProvisioningNetwork } from './baremetal-bad-provisioning-network.ts';
import { baremetalEmptyHost } from './baremetal-empty-host.ts';
import { baremetalTooFewHosts } from './baremetal-too-few-hosts.ts';
import { credentialsModeNotSupported } from './credentials-mode-not-supported.ts';
import { deprecatedField } from './deprecated-field.ts';
import { deprecatedFieldConflict } from './deprecated-field-conflict.ts';
import { externalDnsNeedsLoadBalancer } from './external-dns-needs-load-balancer.ts';
import { featureGateOff } from './feature-gate-off.ts';
import { gcpBadLabels } from './gcp-bad-labels.ts';
import { gcpBadNetwork } from './gcp-bad-network.ts';
import { gcpBadPool } from './gcp-bad-pool.ts';
import { gcpReservedName } from './gcp-reserved-name.ts';
import { ibmcloudBadNetwork } from './ibmcloud-bad-network.ts';
import { ibmcloudBadPool } from './ibmcloud-bad-pool.ts';
import { ibmcloudUnknownRegion } from './ibmcloud-unknown-region.ts';
import { ipFamiliesMismatch } from './ip-families-mismatch.ts';
import { ipv6NotSupported } from './ipv6-not-supported.ts';
import { missingCapability } from './missing-capability.ts';
import { missingVip } from './missing-vip.ts';
import { mixedArchitectures } from './mixed-architectures.ts';
import { networkOverlapsDockerBridge } from './network-overlaps-docker-bridge.ts';
import { networkOverlapsOvn } from './network-overlaps-ovn.ts';
import { networkTypeRemoved } from './network-type-removed.ts';
import { networksOverlap } from './networks-overlap.ts';
import { notOnePlatform } from './not-one-platform.ts';
import { nutanixBadFailureDomain } from './nutanix-bad-failure-domain.ts';
import { nutanixBadPrism } from './nutanix-bad-prism.ts';
import { nutanixBadSubnets } from './nutanix-bad-subnets.ts';
import { openstackBadNetwork } from './openstack-bad-network.ts';
import { openstackBadRootVolume } from './openstack-bad-root-volume.ts';
import { placeholder } from './placeholder.ts';
import { poolPlatformMismatch } from './pool-platform-mismatch.ts';
import { powervsBadLocation } from './powervs-bad-location.ts';
import { powervsBadPool } from './powervs-bad-pool.ts';
import { powervsUnsupportedLayout } from './powervs-unsupported-layout.ts';
import { publishNotSupported } from './publish-not-supported.ts';
import { repeatedKey } from './repeated-key.ts';
import { serviceNetworkTooLarge } from './service-network-too-large.ts';
import { sshKeyNotFips } from './ssh-key-not-fips.ts';
import { twoNodesWithoutQuorum } from './two-nodes-without-quorum.ts';
import { unknownCapability } from './unknown-capability.ts';
import { vipFamilyMismatch } from './vip-family-mismatch.ts';
import { vipOutsideMachineNetwork } from './vip-outside-machine-network.ts';
import { vsphereBadDataDisks } from './vsphere-bad-data-disks.ts';
import { vsphereBadFailureDomain } from './vsphere-bad-failure-domain.ts';
import { vsphereBadHosts } from './vsphere-bad-hosts.ts';
import { vsphereBadNodeNetworking } from './vsphere-bad-node-networking.ts';
import { vsphereBadPool } from './vsphere-bad-pool.ts';
import { vsphereBadTopology } from './vsphere-bad-topology.ts';
import { vsphereBadVcenter } from './vsphere-bad-vcenter.ts';
import { vsphereBadZoneType } from './vsphere-bad-zone-type.ts';
import { vsphereUnknownVcenter } from './vsphere-unknown-vcenter.ts';
import { zoneOutsideRegion } from './zone-outside-region.ts';

export const rules: readonly Rule[] = [
  agentBadReplicas,
  agentBadSingleNode,
  agentFeatureSet,
  agentIgnoresField,
  agentUnsupportedPlatform,
  agentVsphereMissingFolder,
  awsBadPool,
  awsBadSubnets,
  awsBadTags,
  awsMissingAmi,
  awsNeedsExistingVpc,
  azureBadDataDisks,
  azureBadEncryptionKey,
  azureBadNetwork,
  azureBadPool,
  azureBadSecuritySettings,
  azureBadTags,
  azureMissingDnsGroup,
  azureReservedName,
  azureStackMismatch,
  badArbiter,
  badBaseDomain,
  badBootstrapInPlace,
  badCidr,
  badClusterName,
  badDiskSetup,
  badFeatureSet,
  badFencing,
  badHostPrefix,
  badJoinSubnet,
  badMirror,
  badMtu,
  badNoProxy,
  badPoolName,
  badProxy,
  badPullSecret,
  badReplicas,
  badServiceEndpoint,
  badSshKey,
  badTrustBundle,
  badVip,
  baremetalBadBmc,
  baremetalBadBootstrap,
  baremetalBadHost,
  baremetalBadNetworkConfig,
  baremetalBadProvisioningIp,
  baremetalBadProvisioningNetwork,
  baremetalEmptyHost,
  baremetalTooFewHosts,
  credentialsModeNotSupported,
  deprecatedFieldConflict,
  deprecatedField,
  externalDnsNeedsLoadBalancer,
  featureGateOff,
  gcpBadLabels,
  gcpBadNetwork,
  gcpBadPool,
  gcpReservedName,
  ibmcloudBadNetwork,
  ibmcloudBadPool,
  ibmcloudUnknownRegion,
  ipFamiliesMismatch,
  ipv6NotSupported,
  missingCapability,
  missingVip,
  mixedArchitectures,
  networkOverlapsDockerBridge,
  networkOverlapsOvn,
  networkTypeRemoved,
  networksOverlap,
  notOnePlatform,
  nutanixBadFailureDomain,
  nutanixBadPrism,
  nutanixBadSubnets,
  openstackBadNetwork,
  openstackBadRootVolume,
  placeholder,
  poolPlatformMismatch,
  powervsBadLocation,
  powervsBadPool,
  powervsUnsupportedLayout,
  publishNotSupported,
  repeatedKey,
  serviceNetworkTooLarge,
  sshKeyNotFips,
  twoNodesWithoutQuorum,
  unknownCapability,
  vipFamilyMismatch,
  vipOutsideMachineNetwork,
  vsphereBadDataDisks,
  vsphereBadFailureDomain,
  vsphereBadHosts,
  vsphereBadNodeNetworking,
  vsphereBadPool,
  vsphereBadTopology,
  vsphereBadVcenter,
  vsphereBadZoneType,
  vsphereUnknownVcenter,
  zoneOutsideRegion,
];
