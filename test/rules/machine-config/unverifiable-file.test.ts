import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/unverifiable-file', {
  example: [
    'warning machine-config/unverifiable-file manifest.yaml:9:46 The daemon on the node reads only data: URLs.',
  ],
});
