import { machine } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const gcp = (fields) => machine('GCPMachineProviderSpec', `region: us-east1, zone: us-east1-b, ${fields}`);

await testRule('openshift/gcp-machine', {
  example: [
    'warning openshift/gcp-machine manifest.yaml:4:85 spec.providerSpec.value.zone is "us-west1-a", but must lie in the region "us-east1".',
  ],
  invalid: [
    [
      machine('GCPMachineProviderSpec', 'userDataSecret: {}'),
      'warning openshift/gcp-machine manifest.yaml:4:23 spec.providerSpec.value.region is missing.',
      'warning openshift/gcp-machine manifest.yaml:4:61 spec.providerSpec.value.userDataSecret.name is missing.',
    ],
    [
      gcp('restartPolicy: OnFailure, onHostMaintenance: Stop, provisioningModel: Standard, confidentialCompute: SEV'),
      'warning openshift/gcp-machine manifest.yaml:4:112 spec.providerSpec.value.restartPolicy is "OnFailure", but must be "Always" or "Never".',
      'warning openshift/gcp-machine manifest.yaml:4:142 spec.providerSpec.value.onHostMaintenance is "Stop", but must be "Migrate" or "Terminate".',
      'warning openshift/gcp-machine manifest.yaml:4:167 spec.providerSpec.value.provisioningModel is "Standard", but must be "Spot".',
      'warning openshift/gcp-machine manifest.yaml:4:198 spec.providerSpec.value.confidentialCompute is "SEV", but must be "Disabled", "Enabled", "AMDEncryptedVirtualization", "AMDEncryptedVirtualizationNestedPaging" or "IntelTrustedDomainExtensions".',
    ],
    [
      gcp('preemptible: true, provisioningModel: Spot'),
      'warning openshift/gcp-machine manifest.yaml:4:135 spec.providerSpec.value.provisioningModel cannot be set together with preemptible.',
    ],
    [
      gcp('networkInterfaces: [{network: a}], disks: [{sizeGb: 8, type: ssd}]'),
      'warning openshift/gcp-machine manifest.yaml:4:117 spec.providerSpec.value.networkInterfaces[0].subnetwork is missing, but each interface needs it.',
      'warning openshift/gcp-machine manifest.yaml:4:149 spec.providerSpec.value.disks[0].sizeGb is 8, but must lie between 16 and 65536.',
      'warning openshift/gcp-machine manifest.yaml:4:158 spec.providerSpec.value.disks[0].type is "ssd", but must be "pd-standard", "pd-ssd", "pd-balanced" or "hyperdisk-balanced".',
    ],
    [
      gcp('serviceAccounts: [{email: a, scopes: [b]}, {email: c}]'),
      'warning openshift/gcp-machine manifest.yaml:4:97 spec.providerSpec.value.serviceAccounts has 2 entries, but can have at most 1.',
      'warning openshift/gcp-machine manifest.yaml:4:140 spec.providerSpec.value.serviceAccounts[1].scopes is missing, but a service account needs it.',
    ],
    [
      gcp('machineType: n2-standard-4, confidentialCompute: Enabled'),
      'warning openshift/gcp-machine manifest.yaml:4:23 spec.providerSpec.value.onHostMaintenance is missing.',
      'warning openshift/gcp-machine manifest.yaml:4:110 spec.providerSpec.value.machineType is "n2-standard-4", but Enabled needs the series n2d, c2d or c3d.',
    ],
    [
      gcp(
        'machineType: a2-highgpu-1g, onHostMaintenance: Migrate, gpus: [{type: nvidia-tesla-a100}, {type: nvidia-l4}]',
      ),
      'warning openshift/gcp-machine manifest.yaml:4:144 spec.providerSpec.value.onHostMaintenance is "Migrate", but must be "Terminate" for a machine with GPUs.',
      'warning openshift/gcp-machine manifest.yaml:4:153 spec.providerSpec.value.gpus cannot be set for an A2 machine, which has its own.',
      'warning openshift/gcp-machine manifest.yaml:4:153 spec.providerSpec.value.gpus has 2 entries, but can have at most 1.',
      'warning openshift/gcp-machine manifest.yaml:4:167 spec.providerSpec.value.gpus[0].type is "nvidia-tesla-a100", but must be left to an A2 machine type.',
    ],
    [
      gcp('shieldedInstanceConfig: {secureBoot: enabled, virtualizedTrustedPlatformModule: Disabled}'),
      'warning openshift/gcp-machine manifest.yaml:4:97 spec.providerSpec.value.shieldedInstanceConfig.integrityMonitoring is not set, but it has to be Disabled where the trusted platform module is.',
      'warning openshift/gcp-machine manifest.yaml:4:134 spec.providerSpec.value.shieldedInstanceConfig.secureBoot is "enabled", but must be "Enabled" or "Disabled".',
    ],
  ],
  valid: [
    gcp(
      'machineType: n2d-standard-4, confidentialCompute: Enabled, onHostMaintenance: Terminate, disks: [{boot: true}]',
    ),
  ],
});
