import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-feature-set', {
  example: [
    'error install-config/bad-feature-set install-config.yaml:6:13 featureSet is "Default", but it must be "TechPreviewNoUpgrade", "DevPreviewNoUpgrade" or "CustomNoUpgrade".',
  ],
});
