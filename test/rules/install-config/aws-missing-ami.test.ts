import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/aws-missing-ami', {
  example: [
    'error install-config/aws-missing-ami install-config.yaml:4:26 platform.aws.region is "cn-north-1", where every pool needs an amiID, but there is none for "master" and "worker".',
  ],
});
