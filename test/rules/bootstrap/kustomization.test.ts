import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/kustomization', {
  example: [
    'error bootstrap/kustomization manifests/kustomization.yaml:2:7 This is input for kustomize, but bootstrap tries to create it as an object.',
  ],
});
