import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/gcp-bad-labels', {
  example: [
    'error install-config/gcp-bad-labels install-config.yaml:4:76 platform.gcp.userLabels[0].key is "Team", but it must be 1 to 63 lower-case letters, digits, hyphens and underscores, with a letter first.',
  ],
  invalid: [
    [
      configOn('gcp', { own: `userLabels: [${many(33, (n) => `{key: k${n}, value: v}`)}]` }),
      'error install-config/gcp-bad-labels install-config.yaml:4:57 platform.gcp.userLabels has 33 entries, but the limit is 32.',
    ],
    [
      configOn('gcp', { own: 'userLabels: [{key: openshift-io-team, value: v}]' }),
      'error install-config/gcp-bad-labels install-config.yaml:4:76 platform.gcp.userLabels[0].key is "openshift-io-team", but it must not start with kubernetes-io or openshift-io.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {gcp: {region: europe-west1, userLabels: [{key: team}]}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/gcp-bad-labels install-config.yaml:4:53 platform.gcp.userLabels[0].value is missing, but it must be 1 to 63 lower-case letters, digits, hyphens and underscores.',
    ],
  ],
});
