import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/missing-vip', {
  example: [
    'error install-config/missing-vip install-config.yaml:4:43 platform.vsphere.ingressVIPs is missing or empty, but the other list of virtual IPs is given.',
  ],
  invalid: [
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {baremetal: {}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/baremetal-too-few-hosts install-config.yaml:4:12 platform.baremetal.hosts has hosts for only 0 of 3 masters and 0 of 3 workers.',
      "warning install-config/missing-vip install-config.yaml:4:12 platform.baremetal.apiVIPs is missing or empty, but the installer stops unless DNS already answers for the cluster's api and apps names.",
      "warning install-config/missing-vip install-config.yaml:4:12 platform.baremetal.ingressVIPs is missing or empty, but the installer stops unless DNS already answers for the cluster's api and apps names.",
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {vsphere: {}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
          'agent-config.yaml': `apiVersion: v1beta1
kind: AgentConfig
rendezvousIP: 10.0.0.10
`,
        },
      },
      'error install-config/missing-vip install-config.yaml:4:12 platform.vsphere.apiVIPs is missing or empty, but this install needs both virtual IPs.',
      'error install-config/missing-vip install-config.yaml:4:12 platform.vsphere.ingressVIPs is missing or empty, but this install needs both virtual IPs.',
    ],
  ],
});
