import { testRule } from '../../support/rule-tester.ts';

await testRule('render/missing-file', {
  helpers: ['faults.ts'],
  example: ['error render/missing-file app/kustomization.yaml:2:3 "setings.yaml" does not exist.'],
});
