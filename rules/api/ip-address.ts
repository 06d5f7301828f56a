import { API_SERVER } from '../../src/rule-api/effects.ts';
import { allOf, DNS_SUBDOMAIN, matching, notMatching, withoutFinalDot } from '../../src/rule-api/formats.ts';
import { defineRule, type Format, formats, on, uniqueBy } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { CIDR, IP_ADDRESS, parseAddress, parseNetwork, ROUTABLE_ADDRESS } from './support/addresses.ts';
import { contrast, podWith } from './support/examples.ts';

const ofFamily =
  (family: string): Format<string> =>
  (value) => {
    const address = parseAddress(value);
    return address?.family === family ? undefined : `be an ${family} address, as addressType says`;
  };

const BY_ADDRESS_TYPE: Readonly<Record<string, Format<string>>> = {
  IPv4: allOf(ofFamily('IPv4'), ROUTABLE_ADDRESS),
  IPv6: allOf(ofFamily('IPv6'), ROUTABLE_ADDRESS),
  FQDN: withoutFinalDot(
    allOf(
      DNS_SUBDOMAIN,
      matching(/\./, 'have at least two labels'),
      notMatching(/[^.]{64}/, 'have labels of at most 63 characters'),
    ),
  ),
};

export const ipAddress = defineRule(API_SERVER, {
  id: 'api/ip-address',
  summary: 'A field holds something other than the address or CIDR that it takes.',
  why: 'Endpoints and external addresses also have to be reachable from another host, so loopback and link-local ones are refused.',
  source: 'kubernetes/apimachinery pkg/util/validation/ip.go',
  help: 'Correct the address. A host name does not do in its place.',
  examples: () => contrast((ip) => podWith(`hostAliases: [{ip: ${ip}, hostnames: [db]}]`), '10.0.0.256', '10.0.0.25'),
  check: [
    formats('core.HostAlias', { ip: IP_ADDRESS }),
    formats('core.PodDNSConfig', { nameservers: IP_ADDRESS }),
    formats('core.ServiceSpec', {
      externalIPs: ROUTABLE_ADDRESS,
      loadBalancerSourceRanges: (range) => CIDR(range.trim()),
    }),
    formats('core.EndpointAddress', { ip: ROUTABLE_ADDRESS }),
    formats('networking.IPBlock', { cidr: CIDR, except: CIDR }),
    on('core.NodeSpec', (spec) => {
      // Where the two fields disagree, the old one wins.
      const [single, ranges] = [spec.get('podCIDR'), spec.get('podCIDRs').items];
      for (const range of single.isSet && single.value !== ranges[0]?.value ? [single] : ranges) range.must(CIDR);
      if (!single.isSet || single.value === ranges[0]?.value)
        uniqueBy(
          ranges,
          (range) => parseNetwork(range)?.family,
          () => 'the address family',
        );
    }),
    on('discovery.EndpointSlice', (slice) => {
      const format = own(BY_ADDRESS_TYPE, slice.value?.addressType ?? '');
      if (format)
        for (const address of slice.get('endpoints').items.flatMap((endpoint) => endpoint.get('addresses').items))
          address.must(format);
    }),
  ],
});
