import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-firewall-rule', {
  example: [
    'error talos-config/invalid-firewall-rule patch.yaml:4:50 NetworkRuleConfig.portSelector.ports[1] overlaps 8000-8100.',
  ],
  invalid: [
    [
      `machine: {ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: NetworkRuleConfig
name: kubelet
portSelector: {ports: [10250]}
ingress: [{}]
`,
      'error talos-config/invalid-firewall-rule manifest.yaml:8:11 NetworkRuleConfig.ingress[0].subnet is missing.',
    ],
    [
      `machine: {ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: NetworkRuleConfig
name: kubelet
portSelector: {ports: [50000-5000]}
`,
      'error talos-config/invalid-firewall-rule manifest.yaml:7:24 NetworkRuleConfig.portSelector.ports[0] runs from a higher port to a lower one.',
    ],
  ],
});
