import { testRule } from '../../support/rule-tester.ts';

await testRule('api/priority-level', {
  example: [
    'error api/priority-level manifest.yaml:4:63 spec.limited.limitResponse.queuing cannot be set with the type Reject.',
  ],
});
