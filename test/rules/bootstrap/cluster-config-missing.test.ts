import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/cluster-config-missing', {
  example: [
    'error bootstrap/cluster-config-missing manifests/cluster-dns-02-config.yml:1:1 manifests/cluster-config.yaml is missing, so the installer ignores this file and all others in manifests/.',
  ],
});
