import { testRule } from '../../support/rule-tester.ts';

await testRule('api/object-name', {
  example: [
    'error api/object-name manifest.yaml:3:18 metadata.name is "App_Config", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
  ],
});
