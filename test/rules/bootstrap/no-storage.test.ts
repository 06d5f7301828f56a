import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/no-storage', {
  example: [
    'warning bootstrap/no-storage openshift/registry.yaml:4:47 The registry is Managed but names no storage, and this platform has none by default.',
  ],
});
