import { between, matching } from '../../src/rule-api/formats.ts';
import { all, bool, int32, int64, list, open, text } from '../../src/rule-api/go-types.ts';
import { defineRule, type Field, pluck } from '../../src/rule-api/index.ts';
import { contrast, machine } from './support/examples.ts';
import { mustNumber, mustText, needOneOf, needText } from './support/fields.ts';
import { onProviderSpec, SECRETS } from './support/machines.ts';
import { MACHINE_WEBHOOK, MACHINE_WEBHOOKS } from './support/presets.ts';

const REFERENCE = open({ ...all(text, 'id arn'), filters: list(open({ name: text, values: list(text) })) });

const SPEC = open({
  ...SECRETS,
  ...all(text, 'instanceType keyName networkInterfaceType placementGroupName capacityReservationId marketType'),
  ...all(REFERENCE, 'ami iamInstanceProfile subnet'),
  securityGroups: list(REFERENCE),
  tags: list(open(all(text, 'name value'))),
  loadBalancers: list(open(all(text, 'name type'))),
  deviceIndex: int64,
  publicIp: bool,
  placementGroupPartition: int32,
  spotMarketOptions: open({ maxPrice: text }),
  metadataServiceOptions: open({ authentication: text }),
  cpuOptions: open({ confidentialCompute: text }),
  placement: open({
    ...all(text, 'region availabilityZone tenancy'),
    host: open({ affinity: text, dedicatedHost: open(all(text, 'id allocationStrategy')) }),
  }),
  blockDevices: list(
    open({
      ebs: open({
        ...all(int64, 'volumeSize iops throughputMib'),
        ...all(bool, 'encrypted deleteOnTermination'),
        volumeType: text,
        kmsKey: REFERENCE,
      }),
    }),
  ),
});

function checkMarket(spec: Field): void {
  const [market, spot, reservation] = [
    spec.get('marketType'),
    spec.get('spotMarketOptions'),
    spec.get('capacityReservationId'),
  ];
  market.mustBeOneOf(['OnDemand', 'Spot', 'CapacityBlock']);
  mustText(reservation, matching(/^cr-[\da-f]{17}$/, 'be "cr-" and 17 hexadecimal digits'));
  if (market.text === 'OnDemand' || market.text === 'CapacityBlock') spot.forbid(`with the marketType ${market.text}`);
  else if (spot.exists || market.text === 'Spot') reservation.forbid('for a spot instance');
  if (market.text === 'CapacityBlock') reservation.need('the marketType is CapacityBlock');
}

function checkHost(host: Field): void {
  const [affinity, dedicated] = [host.get('affinity'), host.get('dedicatedHost')];
  const strategy = dedicated.get('allocationStrategy');
  needOneOf(affinity, strategy.text === 'Dynamic' ? ['DedicatedHost'] : ['AnyAvailable', 'DedicatedHost']);
  if (affinity.text === 'DedicatedHost') dedicated.need('the affinity is DedicatedHost');
  strategy.mustBeOneOf(['UserProvided', 'Dynamic']);
  if (strategy.text === 'Dynamic') dedicated.get('id').forbid('for a host that is allocated dynamically');
  else if (dedicated.exists)
    needText(dedicated.get('id'), matching(/^h-(?:[\da-f]{8}|[\da-f]{17})$/, 'be "h-" and 8 or 17 hexadecimal digits'));
}

function checkPlacement(spec: Field): void {
  const [tenancy, host, partition] = [
    spec.get('placement.tenancy'),
    spec.get('placement.host'),
    spec.get('placementGroupPartition'),
  ];
  tenancy.mustBeOneOf(['default', 'dedicated', 'host']);
  if (tenancy.text !== 'host') host.forbid('unless the tenancy is host', { given: tenancy });
  else if (host.exists) checkHost(host);
  if (partition.number === 0) return;
  mustNumber(partition, between(1, 7));
  spec.get('placementGroupName').need('a partition is given');
}

export const awsMachine = defineRule(MACHINE_WEBHOOK, {
  id: 'openshift/aws-machine',
  summary: 'The providerSpec of a machine on AWS is refused.',
  why: 'No schema describes a providerSpec. The webhook fills in the instance type, region and Secrets, but not the AMI.',
  source: MACHINE_WEBHOOKS,
  help: 'Correct the field.',
  examples: () =>
    contrast(
      (size) => machine('AWSMachineProviderConfig', `ami: {id: ami-1}, blockDevices: [{ebs: {volumeSize: ${size}}}]`),
      '"120"',
      '120',
    ),
  check: onProviderSpec('AWSMachineProviderConfig', SPEC, (spec) => {
    // The installer itself names an AMI by filters where it copies one into the region.
    if (!spec.get('ami.filters').isSet) spec.get('ami.id').need();
    for (const volume of pluck(spec.get('blockDevices').items, 'ebs')) {
      const [type, throughput] = [volume.get('volumeType'), volume.get('throughputMib')];
      if (type.text === 'gp3') mustNumber(throughput, between(125, 2000));
      else if (type.exists) throughput.forbid('unless the volumeType is gp3', { given: type });
    }
    spec.get('networkInterfaceType').mustBeOneOf(['ENA', 'EFA']);
    spec.get('metadataServiceOptions.authentication').mustBeOneOf(['Optional', 'Required']);
    spec.get('cpuOptions.confidentialCompute').mustBeOneOf(['Disabled', 'AMDEncryptedVirtualizationNestedPaging']);
    checkMarket(spec);
    checkPlacement(spec);
  }),
});
