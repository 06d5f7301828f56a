import { configOn, TECH_PREVIEW } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/two-nodes-without-quorum', {
  example: [
    'error install-config/two-nodes-without-quorum install-config.yaml:6:26 controlPlane.replicas is 2, with neither an arbiter nor fencing credentials.',
  ],
  invalid: [
    [
      configOn('none', {
        top: `${TECH_PREVIEW}\ncontrolPlane: {replicas: 2, fencing: {credentials: [{hostName: a, address: 'redfish+https://bmc/redfish/v1/Systems/1', username: admin, password: example}]}}`,
      }),
      'error install-config/two-nodes-without-quorum install-config.yaml:7:39 controlPlane.fencing.credentials has 1 entry, but there are two nodes to fence.',
    ],
  ],
});
