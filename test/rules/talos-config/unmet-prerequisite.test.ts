import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/unmet-prerequisite', {
  example: [
    'error talos-config/unmet-prerequisite patch.yaml:1:44 cluster.externalCloudProvider.enabled is needed by cluster.externalCloudProvider.manifests.',
  ],
  invalid: [
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  network: {kubespan: {enabled: true}}
  install: {disk: /dev/sda}
cluster: {}
`,
      'error talos-config/missing-section manifest.yaml:6:1 cluster.controlPlane.endpoint is missing.',
      'error talos-config/unmet-prerequisite manifest.yaml:6:1 cluster.discovery.enabled is needed by machine.network.kubespan.enabled.',
      'error talos-config/unmet-prerequisite manifest.yaml:6:1 cluster.id is needed by machine.network.kubespan.enabled.',
      'error talos-config/unmet-prerequisite manifest.yaml:6:1 cluster.secret is needed by machine.network.kubespan.enabled.',
    ],
  ],
});
