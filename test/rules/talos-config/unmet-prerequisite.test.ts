import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/unmet-prerequisite', {
  example: [
    'error talos-config/unmet-prerequisite patch.yaml:1:44 cluster.externalCloudProvider.enabled is needed by cluster.externalCloudProvider.manifests.',
  ],
});
