import { testRule } from '../../support/rule-tester.ts';

await testRule('render/not-rendered', {
  example: [
    'note render/not-rendered app/kustomization.yaml:1:1 This kustomization was not rendered: rendering is off. Only what is complete as written was checked.',
  ],
});
