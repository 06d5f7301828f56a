import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/unusable-schemas', {
  example: [
    'note schema/unusable-schemas widget.yaml:1:13 Cannot read /project/catalog/widget_v1.json: line 1 is neither JSON nor YAML.',
  ],
});
