import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-arbiter', {
  example: [
    'error bootstrap/single-node-not-supported install-config.yaml:8:26 controlPlane.replicas is 1, but platform baremetal cannot have a single node.',
    'error install-config/bad-arbiter install-config.yaml:8:26 controlPlane.replicas is 1, but it must be at least 2 beside an arbiter.',
  ],
  invalid: [
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {none: {}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
arbiter: {replicas: 1}
`,
        },
      },
      'error install-config/bad-arbiter install-config.yaml:6:1 arbiter is set, but this platform has no arbiters.',
    ],
  ],
});
