import { testRule } from '../../support/rule-tester.ts';

await testRule('network/mirror-without-credentials', {
  example: [
    'warning network/mirror-without-credentials install-config.yaml:6:54 imageDigestSources[0].mirrors[0] is on "mirror.example.com", for which the pull secret has no entry.',
  ],
});
