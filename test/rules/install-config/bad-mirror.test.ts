import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-mirror', {
  example: [
    'error install-config/bad-mirror install-config.yaml:6:31 imageDigestSources[0].source is "quay.io/a/b:1.0", but it must have no tag or digest.',
  ],
});
