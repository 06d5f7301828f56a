import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/ignition-version', {
  example: [
    'error machine-config/ignition-version manifest.yaml:6:25 OpenShift 4.21 does not read Ignition version "3.6.0".',
  ],
});
