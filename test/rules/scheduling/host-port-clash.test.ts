import { testRule } from '../../support/rule-tester.ts';

await testRule('scheduling/host-port-clash', {
  example: [
    'warning scheduling/host-port-clash manifests/b.yaml:9:96 6 pods of DaemonSet default/b and DaemonSet default/a want host port 9200/TCP, but only 3 nodes will take them.',
  ],
});
