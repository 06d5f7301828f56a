import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-subresources', {
  example: [
    'error api/crd-subresources manifest.yaml:12:46 spec.versions[0].subresources.scale.specReplicasPath is "spec.replicas", but must start with ".spec.".',
  ],
});
