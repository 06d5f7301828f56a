import { clusterWide } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('openshift/singleton-name', {
  example: [
    'error openshift/singleton-name manifest.yaml:3:18 metadata.name is "login", but the only OAuth has to be named "cluster".',
  ],
  invalid: [
    [
      clusterWide('operator', 'KubeControllerManager', 'spec: {}', 'main'),
      'error openshift/singleton-name manifest.yaml:3:18 metadata.name is "main", but the only KubeControllerManager has to be named "cluster".',
    ],
  ],
  valid: [clusterWide('config', 'Proxy', 'spec: {}', 'main')],
});
