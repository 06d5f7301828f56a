import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-feature-set', {
  example: [
    'error install-config/bad-feature-set install-config.yaml:6:13 featureSet is "Default", but it must be "TechPreviewNoUpgrade", "DevPreviewNoUpgrade" or "CustomNoUpgrade".',
  ],
  invalid: [
    [
      configOn('aws', { top: 'featureGates: [Example=true]' }),
      'error install-config/bad-feature-set install-config.yaml:6:1 featureGates is set, but it needs featureSet: CustomNoUpgrade.',
    ],
    [
      configOn('aws', { top: 'featureSet: CustomNoUpgrade\nfeatureGates: [Example]' }),
      'error install-config/bad-feature-set install-config.yaml:7:16 featureGates[0] is "Example", but it must have the form NAME=true or NAME=false.',
    ],
  ],
});
