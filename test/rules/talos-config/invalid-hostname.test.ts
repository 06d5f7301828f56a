import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-hostname', {
  example: [
    'error talos-config/invalid-hostname patch.yaml:3:11 HostnameConfig.hostname cannot be set while auto is stable.',
  ],
});
