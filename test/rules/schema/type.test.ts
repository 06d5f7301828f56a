import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/type', {
  helpers: ['faults.ts'],
  example: ['error schema/type manifest.yaml:4:95 spec.channel is a number, but a Subscription takes a string.'],
});
