import { testRule } from '../../support/rule-tester.ts';

await testRule('render/build-fails', {
  example: ['error render/build-fails base/kustomization.yaml:2:3 "../app" leads back to this kustomization.'],
});
