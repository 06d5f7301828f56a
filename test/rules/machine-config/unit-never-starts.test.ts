import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/unit-never-starts', {
  example: [
    'warning machine-config/unit-never-starts manifest.yaml:9:39 "demo.service" is enabled, but without an [Install] section that does nothing.',
  ],
});
