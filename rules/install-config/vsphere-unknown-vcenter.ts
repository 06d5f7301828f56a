import { inPlatform } from '../../src/rule-api/examples.ts';
import { defineRule, fieldsOf } from '../../src/rule-api/index.ts';
import { examinedDomains, INSTALLER, onPlatform, valuesOf } from '../../src/rule-api/install-config.ts';
import { groupBy, isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const DATACENTER_IS_CHECKED: ReleaseRange = { from: '4.22' };

export const vsphereUnknownVcenter = defineRule(INSTALLER, {
  id: 'install-config/vsphere-unknown-vcenter',
  summary: "A failure domain's server or datacenter is not listed under vcenters.",
  why: "The installer has no credentials for it. Once one domain's server has matched, it overlooks the later ones until it connects.",
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go',
  help: 'Spell it as in vcenters, or add it there.',
  examples: () =>
    inPlatform(
      'vsphere',
      'vcenters: [{server: other.example.com, user: admin, password: example, datacenters: [dc]}]',
      '',
    ),
  check: onPlatform('vsphere', (config, cluster) => {
    const vcenters = groupBy(config.platform.get('vsphere.vcenters').items, ({ fields: { server } }) => server.text);
    let oneHasMatched = false;
    for (const { server, topology } of fieldsOf(examinedDomains(config, cluster))) {
      const { datacenter } = topology.fields;
      if (!server.isSet) continue;
      const [vcenter] = vcenters.get(server.text) ?? [];
      server.expect(
        () => vcenter !== undefined,
        'be the server of an entry in vcenters',
        oneHasMatched ? { severity: 'warning' } : {},
      );
      oneHasMatched ||= vcenter !== undefined;
      if (vcenter && datacenter.isSet && isIn(cluster.release, DATACENTER_IS_CHECKED))
        datacenter.expect(
          (text) => valuesOf(vcenter.get('datacenters')).includes(text),
          "be among its vCenter's datacenters",
        );
    }
  }),
});
