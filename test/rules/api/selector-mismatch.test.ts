import { testRule } from '../../support/rule-tester.ts';

await testRule('api/selector-mismatch', {
  example: [
    'error api/selector-mismatch manifest.yaml:7:16 spec.template.metadata.labels does not meet what the selector asks of "app".',
  ],
});
