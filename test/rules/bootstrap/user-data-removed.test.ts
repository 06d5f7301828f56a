import { generated, namespace } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/user-data-removed', {
  example: [
    'warning bootstrap/user-data-removed manifests/cluster-config.yaml:1:1 openshift/99_openshift-cluster-api_worker-user-data-secret.yaml is missing, so the worker MachineSets come back, and edits to them are lost.',
  ],
  invalid: [
    [
      generated({
        '.openshift_install_state.json': '{}',
        'openshift/99_openshift-machineconfig_own.yaml': namespace('a'),
        'openshift/99_openshift-machineconfig_99-master-ssh.yaml': namespace('b'),
      }),
      'warning bootstrap/user-data-removed manifests/cluster-config.yaml:1:1 openshift/99_openshift-cluster-api_master-user-data-secret.yaml is missing, so the master Machines come back, and edits to them are lost.',
      'warning bootstrap/user-data-removed manifests/cluster-config.yaml:1:1 openshift/99_openshift-cluster-api_worker-user-data-secret.yaml is missing, so the worker MachineSets come back, and edits to them are lost.',
      'warning bootstrap/user-data-removed openshift/99_openshift-machineconfig_own.yaml:1:1 Both user-data Secrets are missing, so the installer does not read a file with this name.',
    ],
  ],
});
