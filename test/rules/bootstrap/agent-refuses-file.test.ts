import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/agent-refuses-file', {
  example: [
    'error bootstrap/agent-refuses-file openshift/my namespace.yaml:1:1 The name of this file has a space or a leading dot.',
  ],
});
