import type { Rule } from '../../src/core/rule.ts';
import { vipsOf } from '../../src/model/install-config/vips.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';
import { isGiven } from './judge.ts';

export const missingVip: Rule = refusal({
  id: 'install-config/missing-vip',
  summary: 'The API or ingress has no virtual IP.',
  why: 'One list needs the other. OpenStack and agent-based installs need both. On bare metal the installer asks DNS for one that is missing.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Give both apiVIPs and ingressVIPs.',
  examples: inPlatform('vsphere', 'ingressVIPs: []', ''),
  check(config, { needs }, cluster) {
    const vips = vipsOf(config, cluster);
    if (!vips) return;
    const lists = [vips.api, vips.ingress];
    if (config.platform.baremetal.isSet)
      needs(lists, "the installer stops unless DNS already answers for the cluster's api and apps names", {
        severity: 'warning',
      });
    else if (vips.enforced) needs(lists, 'this install needs both virtual IPs');
    else if (lists.some(isGiven)) needs(lists, 'the other list of virtual IPs is given');
  },
});
