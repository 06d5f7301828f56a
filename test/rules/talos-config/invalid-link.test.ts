import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-link', {
  example: [
    'error talos-config/invalid-link patch.yaml:4:24 LinkConfig.routes[0].destination is "0.0.0.0/0", but must be an address that is not all zeros.',
  ],
  invalid: [
    [
      {
        files: {
          'controlplane.yaml': `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
          'patch.yaml': `apiVersion: v1alpha1
kind: Layer2VIPConfig
`,
        },
        options: { talosPatch: ['patch.yaml'] },
      },
      'error talos-config/invalid-link patch.yaml:1:1 Layer2VIPConfig.name is missing, but must be an IP address with no prefix length.',
      'error talos-config/missing-key patch.yaml:1:1 Layer2VIPConfig.link is missing.',
    ],
    [
      `machine: {ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: LinkConfig
name: eth0
addresses: [{}]
`,
      'error talos-config/invalid-link manifest.yaml:7:13 LinkConfig.addresses[0].address is missing, but must be an address that is not all zeros.',
    ],
    [
      `machine: {ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: DHCPv4Config
name: eth4
clientIdentifier: duid
`,
      'error talos-config/invalid-link manifest.yaml:4:1 DHCPv4Config.duidRaw must be set if and only if clientIdentifier is duid.',
    ],
  ],
});
