import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/pool-platform-mismatch', {
  example: [
    "error install-config/pool-platform-mismatch install-config.yaml:6:27 controlPlane.platform.gcp is set, but the cluster's platform is aws.",
  ],
});
