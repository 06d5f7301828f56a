import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/override-repeats-manifest', {
  example: [
    'error bootstrap/override-repeats-manifest manifests/cvo-overrides.yaml:6:15 The installer adds an override for Namespace demo itself, so this one repeats it.',
  ],
});
