import type { Rule } from '../../src/core/rule.ts';
import { vipBlockOf } from '../../src/model/install-config/vips.ts';
import { refusal } from './config-rule.ts';
import { inPlatform, TECH_PREVIEW } from './examples.ts';

export const externalDnsNeedsLoadBalancer: Rule = refusal({
  id: 'install-config/external-dns-needs-load-balancer',
  summary: "DNS records are external, but the load balancer is the cluster's own.",
  why: "The cluster's load balancer depends on the DNS records that the cluster serves.",
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write loadBalancer: {type: UserManaged}, or remove dnsRecordsType.',
  releases: { from: '4.21' },
  examples: inPlatform(
    'vsphere',
    'dnsRecordsType: External',
    'dnsRecordsType: External\nloadBalancer: {type: UserManaged}',
    { top: TECH_PREVIEW },
  ),
  check(config, { fault }, cluster) {
    if (cluster.agentConfig && cluster.installConfig?.platform === 'nutanix') return;
    const block = vipBlockOf(config, cluster);
    if (block?.dnsRecordsType.value === 'External' && block.loadBalancer.type.value !== 'UserManaged')
      fault(block.dnsRecordsType, 'is External, which needs a user-managed load balancer');
  },
});
