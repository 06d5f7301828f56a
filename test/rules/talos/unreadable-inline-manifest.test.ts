import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/unreadable-inline-manifest', {
  example: ['error talos/unreadable-inline-manifest patch.yaml:1:53 This inline manifest has no kind.'],
});
