import { groupBy } from '../../src/core/collections.ts';
import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { valuesOf } from '../../src/model/install-config/fields.ts';
import { examinedDomains } from '../../src/model/install-config/vsphere.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

const DATACENTER_IS_CHECKED: ReleaseRange = { from: '4.22' };

export const vsphereUnknownVcenter: Rule = refusal({
  id: 'install-config/vsphere-unknown-vcenter',
  summary: "A failure domain's server or datacenter is not listed under vcenters.",
  why: "The installer has no credentials for it. Once one domain's server has matched, it overlooks the later ones until it connects.",
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go',
  help: 'Spell it as in vcenters, or add it there.',
  platform: 'vsphere',
  examples: inPlatform(
    'vsphere',
    'vcenters: [{server: other.example.com, user: admin, password: example, datacenters: [dc]}]',
    '',
  ),
  check(config, { expects }, cluster) {
    const vcenters = groupBy(config.platform.vsphere.vcenters.items, ({ server }) => server.value);
    let oneHasMatched = false;
    for (const { server, topology } of examinedDomains(config, cluster)) {
      const { datacenter } = topology;
      if (!server.isSet) continue;
      const [vcenter] = vcenters.get(server.value) ?? [];
      expects(
        server,
        vcenter !== undefined,
        'be the server of an entry in vcenters',
        oneHasMatched ? { severity: 'warning' } : {},
      );
      oneHasMatched ||= vcenter !== undefined;
      if (vcenter && datacenter.isSet && isIn(cluster.release, DATACENTER_IS_CHECKED))
        expects(
          datacenter,
          valuesOf(vcenter.datacenters).includes(datacenter.value),
          "be among its vCenter's datacenters",
        );
    }
  },
});
