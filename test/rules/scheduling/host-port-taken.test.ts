import { testRule } from '../../support/rule-tester.ts';

await testRule('scheduling/host-port-taken', {
  example: [
    "warning scheduling/host-port-taken manifests/demo.yaml:10:82 DaemonSet default/exporter wants host port 9100/TCP, which the release's node-exporter has on every node.",
  ],
});
