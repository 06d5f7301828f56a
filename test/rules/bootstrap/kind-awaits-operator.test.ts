import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/kind-awaits-operator', {
  example: [
    'warning bootstrap/kind-awaits-operator manifests/widget.yaml:2:7 The kind "Widget.example.com" exists only once OLM has installed a subscribed operator.',
  ],
});
