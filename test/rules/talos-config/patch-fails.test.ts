import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/patch-fails', {
  example: [
    'error talos-config/patch-fails patch.yaml:1:19 "/machine/time/servers" leads through "time", which is no map or list in the config.',
  ],
});
