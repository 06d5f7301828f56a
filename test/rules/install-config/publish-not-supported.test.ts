import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/publish-not-supported', {
  example: [
    'error install-config/publish-not-supported install-config.yaml:6:10 publish is "Internal", which exists only on aws, azure, gcp, ibmcloud and powervs.',
  ],
  invalid: [
    [
      configOn('azure', { top: 'operatorPublishingStrategy: {ingress: Internal}' }),
      'error install-config/publish-not-supported install-config.yaml:6:1 operatorPublishingStrategy is set, but it needs publish: Mixed.',
    ],
    [
      configOn('azure', {
        top: 'publish: Mixed\noperatorPublishingStrategy: {ingress: Internal, apiserver: Internal}',
      }),
      'error install-config/publish-not-supported install-config.yaml:7:1 operatorPublishingStrategy makes both parts internal.',
    ],
    [
      configOn('azure', { top: 'publish: Mixed' }),
      'error install-config/publish-not-supported install-config.yaml:1:1 operatorPublishingStrategy is missing or empty, but publish: Mixed needs it.',
    ],
  ],
});
