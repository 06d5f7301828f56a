import { inPlatform } from '../../src/rule-api/examples.ts';
import { parseIp } from '../../src/rule-api/formats.ts';
import { checkEach, defineRule, listed } from '../../src/rule-api/index.ts';
import {
  familiesOf,
  INSTALLER,
  isDualStack,
  NETWORK_ROLES,
  onInstallConfig,
  valuesOf,
  vipsOf,
} from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const COMPARED_WITH_EVERY_LIST: ReleaseRange = { from: '4.20' };

const DUAL_STACK =
  "networking: {machineNetwork: [{cidr: 10.0.0.0/16}, {cidr: 'fd00::/64'}], serviceNetwork: [172.30.0.0/16, 'fd02::/112'], clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}, {cidr: 'fd01::/48', hostPrefix: 64}]}";

export const vipFamilyMismatch = defineRule(INSTALLER, {
  id: 'install-config/vip-family-mismatch',
  summary: 'On a dual stack, the first virtual IP is not of the primary family.',
  why: 'The first entry of each list decides which family is primary, and they have to agree.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Put the same family first in the virtual IPs and in all three network lists.',
  examples: () =>
    inPlatform('vsphere', "apiVIPs: ['fd00::5', 10.0.0.5]", "apiVIPs: [10.0.0.5, 'fd00::5']", { top: DUAL_STACK }),
  check: onInstallConfig((config, cluster) => {
    const vips = vipsOf(config, cluster);
    if (!vips || !isDualStack(config)) return;
    const thorough = isIn(cluster.release, COMPARED_WITH_EVERY_LIST);
    checkEach([vips.api, vips.ingress], (addresses) => {
      const families = valuesOf(addresses).map((vip) => parseIp(vip)?.family);
      // Nutanix moves an IPv4 address to the front.
      const family = config.platform.get('nutanix').isSet && families.includes('IPv4') ? 'IPv4' : families[0];
      const compared = NETWORK_ROLES.filter((role) => thorough || (role === 'machine' && families.length === 1));
      const others = compared.filter((role) => familiesOf(config, role)[0] !== family);
      if (family && others.length > 0)
        addresses.refuse(`starts with ${family}, unlike ${listed(others.map((role) => `${role}Network`))}`);
    });
  }),
});
