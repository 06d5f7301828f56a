import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-vip', {
  example: [
    'error install-config/bad-vip install-config.yaml:4:57 platform.vsphere.ingressVIPs[0] is "10.0.0.5", but it must differ from the API\'s.',
  ],
  invalid: [
    [
      configOn('baremetal', { own: 'apiVIPs: [10.0.0.5, 10.0.0.7, 10.0.0.8]' }),
      'error install-config/bad-vip install-config.yaml:4:24 platform.baremetal.apiVIPs has 3 entries, but the limit is 2.',
    ],
    [
      configOn('baremetal', { own: 'apiVIPs: [10.0.0.5, 10.0.0.7]' }),
      'error install-config/bad-vip install-config.yaml:4:24 platform.baremetal.apiVIPs has two IPv4 addresses.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform:
  vsphere:
    apiVIPs: [1099511627776]
    ingressVIPs: [10.0.0.6]
    vcenters: [{server: vc.example.com, user: admin, password: example, datacenters: [dc]}]
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/vsphere-bad-failure-domain install-config.yaml:5:3 platform.vsphere.failureDomains is missing or empty, but the installer needs one.',
      'error install-config/bad-vip install-config.yaml:6:15 platform.vsphere.apiVIPs[0] is "1099511627776", but it must be an IP address.',
    ],
  ],
});
