import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/namespace-never-created', {
  example: [
    'error bootstrap/namespace-never-created manifests/demo.yaml:3:35 Neither the release nor a manifest creates the namespace "openshift-storage".',
  ],
});
