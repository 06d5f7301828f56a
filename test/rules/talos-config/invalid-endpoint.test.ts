import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-endpoint', {
  example: [
    'error talos-config/invalid-endpoint patch.yaml:1:36 cluster.controlPlane.endpoint is "https://192.0.2.10:99999", but must be a URL with a host, and a port from 1 to 65535 if it has one.',
  ],
});
