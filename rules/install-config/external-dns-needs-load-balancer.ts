import { inPlatform, TECH_PREVIEW } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, vipBlockOf } from '../../src/rule-api/install-config.ts';

export const externalDnsNeedsLoadBalancer = defineRule(INSTALLER, {
  id: 'install-config/external-dns-needs-load-balancer',
  summary: "DNS records are external, but the load balancer is the cluster's own.",
  why: "The cluster's load balancer depends on the DNS records that the cluster serves.",
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write loadBalancer: {type: UserManaged}, or remove dnsRecordsType.',
  releases: { from: '4.21' },
  examples: () =>
    inPlatform('vsphere', 'dnsRecordsType: External', 'dnsRecordsType: External\nloadBalancer: {type: UserManaged}', {
      top: TECH_PREVIEW,
    }),
  check: onInstallConfig((config, cluster) => {
    if (cluster.agentConfig && cluster.installConfig?.platform === 'nutanix') return;
    const block = vipBlockOf(config, cluster);
    if (block?.get('dnsRecordsType').text === 'External' && block.get('loadBalancer.type').text !== 'UserManaged')
      block.get('dnsRecordsType').refuse('is External, which needs a user-managed load balancer');
  }),
});
