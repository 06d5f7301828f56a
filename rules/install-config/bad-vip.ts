import { isSameIp, parseIp } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { valuesOf } from '../../src/model/install-config/fields.ts';
import { vipsOf } from '../../src/model/install-config/vips.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

export const badVip: Rule = refusal({
  id: 'install-config/bad-vip',
  summary: 'A list of virtual IPs is malformed, or the API and the ingress share an address.',
  why: 'A list has one address, or one of each family. Only a user-managed load balancer can serve both on one address.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Give the API and the ingress a free address each, and a second one only for the other IP family.',
  examples: inPlatform('vsphere', 'ingressVIPs: [10.0.0.5]', 'ingressVIPs: [10.0.0.6]'),
  check(config, { atMost, expects, fault }, cluster) {
    const vips = vipsOf(config, cluster);
    if (!vips) return;
    for (const addresses of [vips.api, vips.ingress]) {
      atMost(addresses, 2);
      for (const vip of addresses.items) expects(vip, parseIp(vip.value) !== undefined, 'be an IP address');
      const [first, second] = valuesOf(addresses).map(parseIp);
      if (addresses.items.length === 2 && first && first.family === second?.family)
        fault(addresses, `has two ${first.family} addresses`);
    }
    if (vips.userManaged) return;
    const api = valuesOf(vips.api).slice(0, 2).map(parseIp);
    for (const vip of vips.ingress.items)
      expects(vip, !api.some((ip) => isSameIp(ip, parseIp(vip.value))), "differ from the API's");
  },
});
