import { testRule } from '../../support/rule-tester.ts';

await testRule('admission/invalid-performance-profile', {
  example: [
    'error admission/invalid-performance-profile manifest.yaml:5:34 The reserved and the isolated CPUs overlap, starting at CPU 2.',
  ],
});
