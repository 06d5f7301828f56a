import { testRule } from '../../support/rule-tester.ts';

await testRule('probe/kills-slow-start', {
  example: [
    'warning probe/kills-slow-start manifest.yaml:9:5 Container "app" downloads with curl or wget before it serves, which needs 300 s (an estimate), but its livenessProbe allows 20 s: 0 + (3 - 1) × 10.',
  ],
});
