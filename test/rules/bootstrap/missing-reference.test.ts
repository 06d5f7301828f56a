import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/missing-reference', {
  example: [
    'warning bootstrap/missing-reference manifests/image.yaml:4:36 Image cluster needs the ConfigMap "mirror-ca" in openshift-config, which no manifest creates.',
  ],
});
