import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/kind-never-served', {
  example: [
    'error bootstrap/kind-never-served manifests/link.yaml:2:7 Nothing serves the kind ConsoleLink.console.openshift.io: the capability Console is off.',
  ],
});
