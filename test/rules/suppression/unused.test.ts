import { testRule } from '../../support/rule-tester.ts';

await testRule('suppression/unused', {
  example: ['warning suppression/unused manifest.yaml:4:1 No finding of schema/type is here to suppress.'],
});
