import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/deprecated-field', {
  example: [
    'note install-config/deprecated-field install-config.yaml:6:1 imageContentSources is deprecated in favour of imageDigestSources.',
  ],
});
