import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/aws-bad-tags', {
  example: [
    'error install-config/aws-bad-tags install-config.yaml:4:48 platform.aws.userTags.Name has a key that is reserved.',
  ],
});
