import { testRule } from '../../support/rule-tester.ts';

await testRule('openshift/machine-set-selector', {
  example: [
    'warning openshift/machine-set-selector manifest.yaml:4:70 spec.template.metadata.labels does not meet what the selector asks of "pool".',
  ],
});
