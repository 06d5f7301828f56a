import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/generated-file-missing', {
  example: [
    'error bootstrap/generated-file-missing manifests/cluster-config.yaml:1:1 manifests/cluster-dns-02-config.yml is missing, but bootstrap opens it by that name.',
    'error bootstrap/generated-file-missing manifests/cluster-config.yaml:1:1 manifests/cluster-infrastructure-02-config.yml is missing, but bootstrap opens it by that name.',
    'error bootstrap/generated-file-missing manifests/cluster-config.yaml:1:1 manifests/cluster-network-02-config.yml is missing, but bootstrap opens it by that name.',
    'error bootstrap/generated-file-missing manifests/cluster-config.yaml:1:1 manifests/cluster-proxy-01-config.yaml is missing, but bootstrap opens it by that name.',
    'warning bootstrap/generated-file-missing manifests/cluster-config.yaml:1:1 manifests/cvo-overrides.yaml is missing, but the installer opens it by that name.',
    'error bootstrap/generated-file-missing manifests/cluster-config.yaml:1:1 manifests/openshift-config-secret-pull-secret.yaml is missing, but bootstrap opens it by that name.',
  ],
});
