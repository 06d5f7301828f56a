import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/publish-not-supported', {
  example: [
    'error install-config/publish-not-supported install-config.yaml:6:10 publish is "Internal", which exists only on aws, azure, gcp, ibmcloud and powervs.',
  ],
});
