import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/inline-manifest-name', {
  example: ['error talos-config/inline-manifest-name patch.yaml:1:47 cluster.inlineManifests[1].name repeats "a".'],
});
