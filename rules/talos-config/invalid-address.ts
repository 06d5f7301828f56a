import { isAddress, isCidr, isPrefix } from '../../src/rule-api/formats.ts';
import { checkEach, defineRule, type Field, whereKnown } from '../../src/rule-api/index.ts';
import {
  activeInterfacesOf,
  isSubnetFilter,
  onMainValidation,
  patchedWith,
  TALOS_REFUSES,
  V1ALPHA1_SOURCE,
  withVlans,
} from '../../src/rule-api/talos.ts';

const SUBNET = 'a subnet such as 192.0.2.0/24';
const FILTER = 'an address or subnet, perhaps after "!"';
const ADDRESS = 'an IP address with no prefix length';

const isAddressOrCidr = (text: string): boolean => isAddress(text) || isCidr(text);

function checkInterface(device: Field): void {
  for (const link of withVlans([device])) {
    const expected = 'an IP address, with or without a prefix length';
    link.get('cidr').ifSet?.expect(isAddressOrCidr, `be ${expected}`);
    for (const address of link.get('addresses').knownItems) address.expect(isAddressOrCidr, `be ${expected}`);
  }
  if (whereKnown(() => device.get('vip').exists)) device.get('vip.ip').expect(isAddress, `be ${ADDRESS}`);
  checkEach(device.get('routes').knownItems, (route) => {
    route.get('network').ifSet?.expect(isCidr, `be ${SUBNET}`);
    for (const key of ['gateway', 'source']) route.get(key).ifSet?.expect(isAddress, `be ${ADDRESS}`);
    if (['network', 'gateway'].map((key) => route.get(key)).every((field) => field.isKnown && !field.isSet))
      route.refuse('has neither a network nor a gateway', { help: 'Give it at least one of them.' });
  });
}

export const invalidAddress = defineRule({
  id: 'talos-config/invalid-address',
  severity: 'error',
  summary: 'An address, subnet or route is malformed.',
  why: 'Talos reads them as Go does: no leading zeros, no short forms, and no prefix length on a gateway or shared IP.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Correct the address.',
  examples: () =>
    patchedWith((value) => `machine: {kubelet: {nodeIP: {validSubnets: [${value}]}}}`, '192.0.2/24', '192.0.2.0/24'),
  check: onMainValidation((config) => {
    const { machine, cluster } = config;

    const [etcd, kubespan] = [cluster.get('etcd'), machine.get('network.kubespan')];
    const filters = [
      machine.get('kubelet.nodeIP.validSubnets'),
      etcd.get('advertisedSubnets'),
      etcd.get('listenSubnets'),
    ];
    if (kubespan.get('enabled').isTrue) {
      filters.push(kubespan.get('filters.endpoints'));
      for (const network of kubespan.get('filters.excludeAdvertisedNetworks').knownItems)
        network.expect(isPrefix, `be ${SUBNET}`);
    }
    for (const filter of filters.flatMap(({ knownItems }) => knownItems)) filter.expect(isSubnetFilter, `be ${FILTER}`);
    etcd.get('subnet').ifSet?.expect(isSubnetFilter, `be ${FILTER}`);
    checkEach(activeInterfacesOf(config), (device) => checkInterface(device));
  }),
});
