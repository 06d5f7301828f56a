import { manifest } from '../../../src/rule-api/examples.ts';
import { onRelease } from '../../support/on-release.ts';
import { testRule } from '../../support/rule-tester.ts';

const POLICY = manifest('network.openshift.io/v1', 'EgressNetworkPolicy', 'spec: {egress: []}');

await testRule('upgrade/removed', {
  example: ['warning upgrade/removed manifest.yaml:5:37 spec.volumes[0].glusterfs no longer works in OpenShift 4.21.'],
  invalid: [
    [
      onRelease('4.17', POLICY),
      'warning upgrade/removed manifest.yaml:2:7 The kind EgressNetworkPolicy no longer works in OpenShift 4.17.',
    ],
  ],
  valid: [onRelease('4.16', POLICY)],
});
