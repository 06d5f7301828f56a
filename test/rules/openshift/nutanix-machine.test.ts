import { machine } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const nutanix = (fields, subnets = '{type: name, name: lan}') =>
  machine(
    'NutanixMachineProviderConfig',
    `cluster: {type: name, name: a}, image: {type: name, name: b}, subnets: [${subnets}], ${fields}`,
  );

await testRule('openshift/nutanix-machine', {
  example: [
    'warning openshift/nutanix-machine manifest.yaml:4:135 spec.providerSpec.value.image.uuid is missing, but the type is uuid.',
  ],
  invalid: [
    [
      nutanix('bootType: BIOS, userDataSecret: {}', ''),
      'warning openshift/nutanix-machine manifest.yaml:4:129 spec.providerSpec.value.subnets is empty.',
      'warning openshift/nutanix-machine manifest.yaml:4:152 spec.providerSpec.value.bootType is "BIOS", but must be "Legacy", "UEFI" or "SecureBoot".',
      'warning openshift/nutanix-machine manifest.yaml:4:158 spec.providerSpec.value.userDataSecret.name is missing.',
    ],
    [
      nutanix('', '{type: uuid, uuid: a}, {type: uuid, uuid: a}'),
      'warning openshift/nutanix-machine manifest.yaml:4:181 spec.providerSpec.value.subnets[1].uuid repeats the value "a" of spec.providerSpec.value.subnets[0].uuid.',
    ],
    [
      nutanix('', Array.from({ length: 33 }, (_, index) => `{type: name, name: lan${index}}`).join(', ')),
      'warning openshift/nutanix-machine manifest.yaml:4:129 spec.providerSpec.value.subnets has 33 entries, but can have at most 32.',
    ],
    [
      nutanix('categories: [{key: a}], gpus: [{type: name}]'),
      'warning openshift/nutanix-machine manifest.yaml:4:178 spec.providerSpec.value.categories[0].value is missing.',
      'warning openshift/nutanix-machine manifest.yaml:4:203 spec.providerSpec.value.gpus[0].type is "name", but must be "Name" or "DeviceID".',
    ],
    [
      nutanix('dataDisks: [{diskSize: 1G, deviceProperties: {deviceType: CDRom, adapterType: SCSI, deviceIndex: -1}}]'),
      'warning openshift/nutanix-machine manifest.yaml:4:188 spec.providerSpec.value.dataDisks[0].diskSize is "1G", but a data disk needs at least 1Gi.',
      'warning openshift/nutanix-machine manifest.yaml:4:243 spec.providerSpec.value.dataDisks[0].deviceProperties.adapterType is "SCSI", but must be "IDE" or "SATA".',
      'warning openshift/nutanix-machine manifest.yaml:4:262 spec.providerSpec.value.dataDisks[0].deviceProperties.deviceIndex is -1, but must not be negative.',
    ],
    [
      nutanix('dataDisks: [{diskSize: 1Gi, deviceProperties: {}, storageConfig: {storageContainer: {type: name}}}]'),
      'warning openshift/nutanix-machine manifest.yaml:4:193 spec.providerSpec.value.dataDisks[0].deviceProperties.deviceType is missing.',
      'warning openshift/nutanix-machine manifest.yaml:4:215 spec.providerSpec.value.dataDisks[0].storageConfig.diskMode is missing.',
      'warning openshift/nutanix-machine manifest.yaml:4:256 spec.providerSpec.value.dataDisks[0].storageConfig.storageContainer.type is "name", but must be "uuid".',
    ],
  ],
  valid: [nutanix('project: {type: ""}, gpus: [{type: DeviceID, deviceID: 0}], dataDisks: [{diskSize: 1Gi}]')],
});
