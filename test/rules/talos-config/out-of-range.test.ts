import { document, patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/out-of-range', {
  example: ['error talos-config/out-of-range patch.yaml:5:9 VLANConfig.vlanID is "5000", but must be from 1 to 4094.'],
  invalid: [
    [
      patched(document('TimeSyncConfig', 'bootTimeout: -1s')),
      'error talos-config/out-of-range patch.yaml:3:14 TimeSyncConfig.bootTimeout is "-1s", but must be zero or more.',
    ],
    [
      patched(document('WatchdogTimerConfig', 'device: /dev/watchdog0\ntimeout: 5s')),
      'error talos-config/out-of-range patch.yaml:4:10 WatchdogTimerConfig.timeout is "5s", but must be at least 10s.',
    ],
    [
      patched('machine: {network: {kubespan: {enabled: true, mtu: 1000}}}'),
      'error talos-config/unmet-prerequisite patch.yaml:1:41 cluster.discovery.enabled is needed by machine.network.kubespan.enabled.',
      'error talos-config/unmet-prerequisite patch.yaml:1:41 cluster.id is needed by machine.network.kubespan.enabled.',
      'error talos-config/unmet-prerequisite patch.yaml:1:41 cluster.secret is needed by machine.network.kubespan.enabled.',
      'error talos-config/out-of-range patch.yaml:1:52 machine.network.kubespan.mtu must be at least 1280.',
    ],
  ],
});
