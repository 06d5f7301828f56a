import { manifest } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('yaml/syntax', {
  example: ['error yaml/syntax manifest.yaml:5:13 This does not fit the lines above it.'],
  invalid: [
    [
      `${manifest('v1', 'ConfigMap', '')}--- {apiVersion: v1, kind: ConfigMap, metadata: {name: b}}\n`,
      'error yaml/syntax manifest.yaml:5:5 Kubernetes takes nothing but a comment after ---.',
    ],
  ],
});
