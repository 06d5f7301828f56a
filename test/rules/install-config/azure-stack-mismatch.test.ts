import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-stack-mismatch', {
  example: [
    'error install-config/azure-stack-mismatch install-config.yaml:4:12 platform.azure.armEndpoint is missing or empty, but Azure Stack Hub needs it.',
  ],
});
