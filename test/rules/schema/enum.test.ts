import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/enum', {
  example: [
    'error schema/enum manifest.yaml:8:22 spec.containers[0].imagePullPolicy is "always", but a Pod takes "Always", "IfNotPresent" or "Never".',
  ],
});
