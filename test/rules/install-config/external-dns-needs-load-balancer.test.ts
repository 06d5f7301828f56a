import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/external-dns-needs-load-balancer', {
  example: [
    'error install-config/external-dns-needs-load-balancer install-config.yaml:4:349 platform.vsphere.dnsRecordsType is External, which needs a user-managed load balancer.',
  ],
});
