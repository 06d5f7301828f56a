import { testRule } from '../../support/rule-tester.ts';

await testRule('suppression/malformed', {
  example: [
    'warning suppression/malformed manifest.yaml:4:1 This comment suppresses nothing, because it gives no reason.',
  ],
});
