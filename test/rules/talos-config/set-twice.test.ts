import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/set-twice', {
  example: [
    'error talos-config/set-twice patch.yaml:1:31 machine.network.hostname cannot be set, since the config has a HostnameConfig.',
  ],
});
