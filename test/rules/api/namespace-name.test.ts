import { testRule } from '../../support/rule-tester.ts';

await testRule('api/namespace-name', {
  example: [
    'error api/namespace-name manifest.yaml:3:35 metadata.namespace is "Web_Shop", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
  ],
});
