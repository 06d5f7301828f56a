import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-pool-name', {
  example: [
    'error install-config/bad-pool-name install-config.yaml:6:18 compute[0].name is "infra", but it must be "worker" or "edge".',
  ],
  invalid: [
    [
      configOn('aws', { top: 'compute: [{name: worker}, {name: worker}]' }),
      'error install-config/bad-pool-name install-config.yaml:6:34 compute[1].name repeats compute[0].name.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
compute: [{}]
`,
        },
      },
      'error install-config/bad-pool-name install-config.yaml:6:11 compute[0].name is missing or empty, but a compute pool has no default name.',
    ],
  ],
});
