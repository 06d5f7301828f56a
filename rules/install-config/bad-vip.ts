import { inPlatform } from '../../src/rule-api/examples.ts';
import { isAddress, isSameIp, parseIp } from '../../src/rule-api/formats.ts';
import { atMostItems, checkEach, defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, valuesOf, vipsOf } from '../../src/rule-api/install-config.ts';

export const badVip = defineRule(INSTALLER, {
  id: 'install-config/bad-vip',
  summary: 'A list of virtual IPs is malformed, or the API and the ingress share an address.',
  why: 'A list has one address, or one of each family. Only a user-managed load balancer can serve both on one address.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Give the API and the ingress a free address each, and a second one only for the other IP family.',
  examples: () => inPlatform('vsphere', 'ingressVIPs: [10.0.0.5]', 'ingressVIPs: [10.0.0.6]'),
  check: onInstallConfig((config, cluster) => {
    const vips = vipsOf(config, cluster);
    if (!vips) return;
    checkEach([vips.api, vips.ingress], (addresses) => {
      atMostItems(addresses, 2);
      for (const vip of addresses.knownItems) vip.expect(isAddress, 'be an IP address');
      const [first, second] = valuesOf(addresses).map(parseIp);
      if (addresses.items.length === 2 && first && first.family === second?.family)
        addresses.refuse(`has two ${first.family} addresses`);
    });
    if (vips.userManaged) return;
    const api = valuesOf(vips.api).slice(0, 2).map(parseIp);
    for (const vip of vips.ingress.knownItems)
      vip.expect((text) => !api.some((ip) => isSameIp(ip, parseIp(text))), "differ from the API's");
  }),
});
