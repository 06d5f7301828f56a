import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/proxied-endpoint', {
  example: ['warning talos/proxied-endpoint patch.yaml:1:73 machine.env.no_proxy misses "192.0.2.10".'],
});
