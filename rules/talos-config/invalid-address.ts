import type { Rule } from '../../src/core/rule.ts';
import type { Field } from '../../src/sources/talos/config/field.ts';
import { activeInterfacesOf, withVlans } from '../../src/sources/talos/config/machine-config.ts';
import { isAddress, isCidr, isPrefix, isSubnetFilter } from '../../src/sources/talos/go/addresses.ts';
import { patchedWith } from './examples.ts';
import { TALOS_REFUSES, V1ALPHA1_SOURCE, type Verdicts, validatingMain } from './verdicts.ts';

const SUBNET = 'a subnet such as 192.0.2.0/24';
const FILTER = 'an address or subnet, perhaps after "!"';
const ADDRESS = 'an IP address with no prefix length';

const isAddressOrCidr = (text: string): boolean => isAddress(text) || isCidr(text);

function checkInterface(device: Field, { refuse, demand, allow }: Verdicts): void {
  for (const link of withVlans([device])) {
    const expected = 'an IP address, with or without a prefix length';
    allow(link.at('cidr'), isAddressOrCidr, expected);
    for (const address of link.at('addresses').items) demand(address, isAddressOrCidr, expected);
  }
  if (device.at('vip').exists) demand(device.at('vip.ip'), isAddress, ADDRESS);
  for (const route of device.at('routes').items) {
    allow(route.at('network'), isCidr, SUBNET);
    for (const key of ['gateway', 'source']) allow(route.at(key), isAddress, ADDRESS);
    if (['network', 'gateway'].map((key) => route.at(key)).every((field) => field.isKnown && !field.isSet))
      refuse(route, 'has neither a network nor a gateway', { help: 'Give it at least one of them.' });
  }
}

export const invalidAddress: Rule = {
  id: 'talos-config/invalid-address',
  severity: 'error',
  summary: 'An address, subnet or route is malformed.',
  why: 'Talos reads them as Go does: no leading zeros, no short forms, and no prefix length on a gateway or shared IP.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Correct the address.',
  examples: patchedWith(
    (value) => `machine: {kubelet: {nodeIP: {validSubnets: [${value}]}}}`,
    '192.0.2/24',
    '192.0.2.0/24',
  ),
  check: validatingMain((config, verdicts) => {
    const { machine, cluster } = config;
    const { demand, allow } = verdicts;
    const [etcd, kubespan] = [cluster.at('etcd'), machine.at('network.kubespan')];
    const filters = [machine.at('kubelet.nodeIP.validSubnets'), etcd.at('advertisedSubnets'), etcd.at('listenSubnets')];
    if (kubespan.at('enabled').isTrue) {
      filters.push(kubespan.at('filters.endpoints'));
      for (const network of kubespan.at('filters.excludeAdvertisedNetworks').items) demand(network, isPrefix, SUBNET);
    }
    for (const filter of filters.flatMap(({ items }) => items)) demand(filter, isSubnetFilter, FILTER);
    allow(etcd.at('subnet'), isSubnetFilter, FILTER);
    for (const device of activeInterfacesOf(config)) checkInterface(device, verdicts);
  }),
};
