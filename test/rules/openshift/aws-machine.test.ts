import { machine } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const aws = (fields) => machine('AWSMachineProviderConfig', `ami: {id: ami-1}, ${fields}`);
const host = (fields) => aws(`placement: {tenancy: host, host: {${fields}}}`);

await testRule('openshift/aws-machine', {
  example: [
    'warning openshift/aws-machine manifest.yaml:4:115 spec.providerSpec.value.blockDevices[0].ebs.volumeSize is a string, but the Machine API takes an integer.',
  ],
  invalid: [
    [
      machine('AWSMachineProviderConfig', ''),
      'warning openshift/aws-machine manifest.yaml:4:23 spec.providerSpec.value.ami.id is missing.',
    ],
    [
      aws('blockDevices: [{ebs: {volumeType: gp2, throughputMib: 200}}, {ebs: {volumeType: gp3, throughputMib: 100}}]'),
      'warning openshift/aws-machine manifest.yaml:4:135 spec.providerSpec.value.blockDevices[0].ebs.throughputMib cannot be set unless the volumeType is gp3.',
      'warning openshift/aws-machine manifest.yaml:4:181 spec.providerSpec.value.blockDevices[1].ebs.throughputMib is 100, but must be from 125 to 2000.',
    ],
    [
      aws(
        'networkInterfaceType: ena, metadataServiceOptions: {authentication: required}, cpuOptions: {confidentialCompute: Enabled}',
      ),
      'warning openshift/aws-machine manifest.yaml:4:103 spec.providerSpec.value.networkInterfaceType is "ena", but must be "ENA" or "EFA".',
      'warning openshift/aws-machine manifest.yaml:4:149 spec.providerSpec.value.metadataServiceOptions.authentication is "required", but must be "Optional" or "Required".',
      'warning openshift/aws-machine manifest.yaml:4:194 spec.providerSpec.value.cpuOptions.confidentialCompute is "Enabled", but must be "Disabled" or "AMDEncryptedVirtualizationNestedPaging".',
    ],
    [
      aws('marketType: spot'),
      'warning openshift/aws-machine manifest.yaml:4:93 spec.providerSpec.value.marketType is "spot", but must be "OnDemand", "Spot" or "CapacityBlock".',
    ],
    [
      aws('marketType: CapacityBlock, spotMarketOptions: {}'),
      'warning openshift/aws-machine manifest.yaml:4:23 spec.providerSpec.value.capacityReservationId is missing, but the marketType is CapacityBlock.',
      'warning openshift/aws-machine manifest.yaml:4:108 spec.providerSpec.value.spotMarketOptions cannot be set with the marketType CapacityBlock.',
    ],
    [
      aws('spotMarketOptions: {}, capacityReservationId: cr-1'),
      'warning openshift/aws-machine manifest.yaml:4:127 spec.providerSpec.value.capacityReservationId cannot be set for a spot instance.',
      'warning openshift/aws-machine manifest.yaml:4:127 spec.providerSpec.value.capacityReservationId is "cr-1", but must be "cr-" and 17 hexadecimal digits.',
    ],
    [
      aws('placement: {tenancy: shared, host: {}}'),
      'warning openshift/aws-machine manifest.yaml:4:102 spec.providerSpec.value.placement.tenancy is "shared", but must be "default", "dedicated" or "host".',
      'warning openshift/aws-machine manifest.yaml:4:110 spec.providerSpec.value.placement.host cannot be set unless the tenancy is host.',
    ],
    [
      aws('placementGroupPartition: 8'),
      'warning openshift/aws-machine manifest.yaml:4:23 spec.providerSpec.value.placementGroupName is missing, but a partition is given.',
      'warning openshift/aws-machine manifest.yaml:4:106 spec.providerSpec.value.placementGroupPartition is 8, but must be from 1 to 7.',
    ],
    [
      host('affinity: DedicatedHost'),
      'warning openshift/aws-machine manifest.yaml:4:108 spec.providerSpec.value.placement.host.dedicatedHost is missing, but the affinity is DedicatedHost.',
    ],
    [
      host('affinity: AnyAvailable, dedicatedHost: {allocationStrategy: Dynamic, id: h-1}'),
      'warning openshift/aws-machine manifest.yaml:4:125 spec.providerSpec.value.placement.host.affinity is "AnyAvailable", but must be "DedicatedHost".',
      'warning openshift/aws-machine manifest.yaml:4:188 spec.providerSpec.value.placement.host.dedicatedHost.id cannot be set for a host that is allocated dynamically.',
    ],
    [
      host('affinity: AnyAvailable, dedicatedHost: {allocationStrategy: Static, id: h-1}'),
      'warning openshift/aws-machine manifest.yaml:4:175 spec.providerSpec.value.placement.host.dedicatedHost.allocationStrategy is "Static", but must be "UserProvided" or "Dynamic".',
      'warning openshift/aws-machine manifest.yaml:4:187 spec.providerSpec.value.placement.host.dedicatedHost.id is "h-1", but must be "h-" and 8 or 17 hexadecimal digits.',
    ],
  ],
  valid: [
    machine('AWSMachineProviderConfig', 'AMI: {ID: ami-1}, tags: [{name: cost, value: 7}], capacityReservationId: ""'),
    machine('AWSMachineProviderConfig', 'ami: {filters: [{name: "tag:Name", values: [demo]}]}'),
    machine('OpenstackProviderSpec', ''),
  ],
});
