import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-names', {
  example: [
    'error api/crd-names manifest.yaml:3:18 metadata.name is "widgets.example.com", but must be the plural and the group, "widget.example.com".',
  ],
});
