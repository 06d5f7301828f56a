import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-contents', {
  example: [
    'error machine-config/invalid-contents manifest.yaml:9:46 This data: URL has a space, a line break or another character that has to be percent-encoded.',
  ],
});
