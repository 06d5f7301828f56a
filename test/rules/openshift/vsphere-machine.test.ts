import { machine } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const vsphere = (fields, workspace = '') =>
  machine(
    'VSphereMachineProviderSpec',
    `template: rhcos, network: {devices: [{networkName: lan}]}, workspace: {server: vc, ${workspace}}, ${fields}`,
  );
const TAG = 'urn:vmomi:InventoryServiceTag:00000000-0000-4000-8000-000000000000:GLOBAL';

await testRule('openshift/vsphere-machine', {
  example: [
    'warning openshift/vsphere-machine manifest.yaml:4:172 spec.providerSpec.value.workspace.folder is "demo", but must start with "/dc/vm/".',
  ],
  invalid: [
    [
      machine('VSphereMachineProviderSpec', 'credentialsSecret: {}'),
      'warning openshift/vsphere-machine manifest.yaml:4:23 spec.providerSpec.value.network.devices is missing, but a virtual machine needs it.',
      'warning openshift/vsphere-machine manifest.yaml:4:23 spec.providerSpec.value.template is missing, but a virtual machine needs it.',
      'warning openshift/vsphere-machine manifest.yaml:4:23 spec.providerSpec.value.workspace.server is missing, but a virtual machine needs it.',
      'warning openshift/vsphere-machine manifest.yaml:4:65 spec.providerSpec.value.credentialsSecret.name is missing.',
    ],
    [
      vsphere('', `vmGroup: ${'a'.repeat(81)}`),
      'warning openshift/vsphere-machine manifest.yaml:4:157 spec.providerSpec.value.workspace.vmGroup is "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa…", but must be at most 80 characters long.',
    ],
    [
      vsphere(`tagIDs: [${`"${TAG}", `.repeat(10)}web]`),
      'warning openshift/vsphere-machine manifest.yaml:4:151 spec.providerSpec.value.tagIDs has 11 entries, but can have at most 10.',
      'warning openshift/vsphere-machine manifest.yaml:4:930 spec.providerSpec.value.tagIDs[10] is "web", but must have the form urn:vmomi:InventoryServiceTag:UUID:GLOBAL.',
    ],
    [
      vsphere('dataDisks: [{name: a.b, provisioningMode: thin}]'),
      'warning openshift/vsphere-machine manifest.yaml:4:163 spec.providerSpec.value.dataDisks[0].sizeGiB is not set, but must lie between 1 and 16384.',
      'warning openshift/vsphere-machine manifest.yaml:4:170 spec.providerSpec.value.dataDisks[0].name is "a.b", but must have only letters, digits, "-" and "_", and start and end with a letter or digit.',
      'warning openshift/vsphere-machine manifest.yaml:4:193 spec.providerSpec.value.dataDisks[0].provisioningMode is "thin", but must be "Thin", "Thick" or "EagerlyZeroed".',
    ],
    [
      vsphere('memoryMiB: 16Gi'),
      'warning openshift/vsphere-machine manifest.yaml:4:162 spec.providerSpec.value.memoryMiB is a string, but the Machine API takes an integer.',
    ],
  ],
  valid: [vsphere(`tagIDs: ["${TAG}"], dataDisks: [{name: etcd, sizeGiB: 10}]`)],
});
