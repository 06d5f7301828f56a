import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/gcp-bad-pool', {
  example: [
    'error install-config/gcp-bad-pool install-config.yaml:6:52 controlPlane.platform.gcp.osDisk.diskType is "pd-standard", but it must be "pd-ssd", "pd-balanced" or "hyperdisk-balanced" in this pool.',
  ],
});
