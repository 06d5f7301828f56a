import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/status-refused', {
  example: [
    'error bootstrap/status-refused manifests/widget.yaml:4:1 Bootstrap also writes the status of Widget demo, where status.phase is missing.',
  ],
});
