import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-reserved-name', {
  example: [
    'error install-config/azure-reserved-name install-config.yaml:3:18 metadata.name is "windows-test", which Azure reserves.',
  ],
});
