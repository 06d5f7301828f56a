import { generated, withExtra } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/stale-state', {
  example: [
    'warning bootstrap/stale-state install-config.yaml:1:1 .openshift_install_state.json holds the certificates of an earlier run.',
  ],
  invalid: [
    [
      withExtra(
        '{"*kubeconfig.AdminClient": {"server": "https://api.old.example.com:6443"}}',
        '.openshift_install_state.json',
      ),
      'warning bootstrap/stale-state install-config.yaml:1:1 .openshift_install_state.json holds the certificates of an earlier run, for the cluster "old.example.com".',
    ],
    [
      generated({
        '.openshift_install_state.json': '{"*kubeconfig.AdminClient": {"server": "https://api.old.example.com:6443"}}',
      }),
      'error bootstrap/stale-state manifests/cluster-config.yaml:1:1 .openshift_install_state.json holds the certificates of an earlier run, for the cluster "old.example.com".',
    ],
  ],
  valid: [withExtra('{"*installconfig.InstallConfig": {}, "*tls.RootCA": {}}', '.openshift_install_state.json')],
});
