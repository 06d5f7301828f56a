import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-bad-tags', {
  example: [
    'error install-config/azure-bad-tags install-config.yaml:4:85 platform.azure.userTags.azure-owner has a key that is reserved.',
  ],
});
