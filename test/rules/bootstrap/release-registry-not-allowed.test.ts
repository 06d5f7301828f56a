import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/release-registry-not-allowed', {
  example: [
    "warning bootstrap/release-registry-not-allowed manifests/demo.yaml:4:26 None of these holds the release's images, which are on quay.io.",
  ],
});
