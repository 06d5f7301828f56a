import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/mixed-architectures', {
  example: [
    'error install-config/mixed-architectures install-config.yaml:7:40 compute[0].architecture is "arm64", but controlPlane.architecture is "amd64".',
  ],
});
