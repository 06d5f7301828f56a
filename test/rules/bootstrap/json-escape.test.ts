import { withExtra } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/json-escape', {
  example: [
    'error bootstrap/json-escape manifests/demo.json:1:95 This escape exists in JSON, but the installer reads the file as YAML.',
  ],
  invalid: [
    [
      withExtra(
        '{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "a", "annotations": {"a": "\\ud83d\\ude80"}}}',
        'manifests/a.json',
      ),
      'error bootstrap/json-escape manifests/a.json:1:91 This escape exists in JSON, but the installer reads the file as YAML.',
    ],
  ],
  valid: [
    withExtra(
      '{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "a", "annotations": {"a": "\\\\/ \\u00e9"}}}',
      'manifests/a.json',
    ),
  ],
});
