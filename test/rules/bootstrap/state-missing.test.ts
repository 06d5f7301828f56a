import { generated } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/state-missing', {
  example: [
    'note bootstrap/state-missing manifests/cluster-config.yaml:1:1 .openshift_install_state.json is missing, so the installer would ask for a new install-config instead of using these manifests.',
  ],
  invalid: [
    [
      { ...generated({}), options: { installTarget: 'cluster' } },
      'warning bootstrap/state-missing manifests/cluster-config.yaml:1:1 .openshift_install_state.json is missing, so the installer would ask for a new install-config instead of using these manifests.',
    ],
  ],
});
