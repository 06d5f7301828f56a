import type { Rule } from '../../src/core/rule.ts';
import type { Field } from '../../src/sources/talos/config/field.ts';
import {
  activeInterfacesOf,
  clusterNetworkOf,
  endpointOf,
  linksOf,
  type MachineConfig,
  withVlans,
} from '../../src/sources/talos/config/machine-config.ts';
import { overlap } from '../../src/sources/talos/go/addresses.ts';
import { parseUrl } from '../../src/sources/talos/go/url.ts';
import { patchedWith } from '../talos-config/examples.ts';
import { eachConfig } from '../talos-config/verdicts.ts';

const DEFAULTS = { podSubnets: '10.244.0.0/16', serviceSubnets: '10.96.0.0/12' } as const;

interface Written {
  field: Field;
  text: string;
}

function subnetsOf(config: MachineConfig, key: keyof typeof DEFAULTS): Written[] {
  const list = clusterNetworkOf(config).at(key);
  return !list.isKnown || list.isSet
    ? list.items.map((field) => ({ field, text: field.text }))
    : [{ field: list, text: DEFAULTS[key] }];
}

function addressesOf(config: MachineConfig): Written[] {
  const fields = [
    ...withVlans(activeInterfacesOf(config)).flatMap((link) => [
      ...link.at('addresses').items,
      link.at('cidr'),
      link.at('vip.ip'),
    ]),
    ...linksOf(config).flatMap((link) => link.at('addresses').items.map((entry) => entry.at('address'))),
  ];
  const endpoint = endpointOf(config);
  const addresses = fields
    .filter(({ isKnown }) => isKnown)
    .map((field) => ({ field, text: field.text.split('/')[0] ?? '' }));
  return endpoint.isKnown
    ? [...addresses, { field: endpoint, text: parseUrl(endpoint.text)?.hostname ?? '' }]
    : addresses;
}

export const overlappingSubnets: Rule = {
  id: 'talos/overlapping-subnets',
  severity: 'warning',
  summary: 'The pod and service subnets overlap each other, or the address of a node or of the endpoint.',
  why: 'talosctl validate does not compare them. Talos reports an overlap with its own address only once the node runs.',
  source: 'siderolabs/talos internal/app/machined/pkg/controllers/runtime/internal/diagnostics/address_overlap.go',
  effect: {
    outcome: 'late',
    consequence: 'traffic for the shared addresses goes astray, and nodes may never become ready.',
  },
  help: 'Choose pod and service subnets that nothing else uses.',
  examples: patchedWith((value) => `cluster: {network: {podSubnets: [${value}]}}`, '10.96.0.0/16', '10.244.0.0/16'),
  check: eachConfig((config, { refuse }) => {
    const [pods, services] = [subnetsOf(config, 'podSubnets'), subnetsOf(config, 'serviceSubnets')];
    const addresses = addressesOf(config);
    for (const subnet of [...pods, ...services]) {
      const other = [...(pods.includes(subnet) ? services : []), ...addresses].find(({ text }) =>
        overlap(subnet.text, text),
      );
      if (other)
        refuse(
          subnet.field,
          `is ${subnet.text}${subnet.field.node ? '' : ' by default'}, which overlaps ${other.text} of ${other.field.name}`,
          { given: other.field },
        );
    }
  }),
};
