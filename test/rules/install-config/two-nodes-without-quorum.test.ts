import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/two-nodes-without-quorum', {
  example: [
    'error install-config/two-nodes-without-quorum install-config.yaml:6:26 controlPlane.replicas is 2, with neither an arbiter nor fencing credentials.',
  ],
});
