import { manifest } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/data-key', {
  example: [
    'error api/data-key manifest.yaml:4:8 A key of data is "conf/app.ini", but must have only letters, digits, "-", "_" and ".".',
  ],
  invalid: [
    [
      manifest('v1', 'ConfigMap', 'data: {a: b}\nbinaryData: {a: Yg==}'),
      'error api/data-key manifest.yaml:5:14 A key of binaryData is "a", but data has it too.',
    ],
  ],
});
