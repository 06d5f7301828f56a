import { testRule } from '../../support/rule-tester.ts';

await testRule('render/outside-root', {
  example: [
    'warning render/outside-root app/kustomization.yaml:2:3 "../shared.yaml" lies outside this kustomization\'s folder.',
  ],
});
