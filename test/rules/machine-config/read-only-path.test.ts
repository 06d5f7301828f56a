import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/read-only-path', {
  example: [
    'warning machine-config/read-only-path manifest.yaml:9:16 "/usr/bin/demo" lies on the read-only root of the node.',
  ],
});
