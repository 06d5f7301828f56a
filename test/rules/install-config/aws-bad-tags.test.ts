import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/aws-bad-tags', {
  example: [
    'error install-config/aws-bad-tags install-config.yaml:4:48 platform.aws.userTags.Name has a key that is reserved.',
  ],
  invalid: [
    [
      configOn('aws', { own: `userTags: {${many(26, (n) => `k${n}: v`)}}` }),
      'error install-config/aws-bad-tags install-config.yaml:4:37 platform.aws.userTags has 26 tags, but the limit is 25.',
    ],
    [
      configOn('aws', { own: `userTags: {${many(9, (n) => `k${n}: v`)}}` }),
      'note install-config/aws-bad-tags install-config.yaml:4:37 platform.aws.userTags has 9 tags, of which S3 objects get only 8.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1, userTags: {cost#center: a}}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/aws-bad-tags install-config.yaml:4:48 platform.aws.userTags["cost#center"] has a key that is not 1 to 128 of letters, digits, spaces and _+,-./:;<=>?@.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1, userTags: {version: null}}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/aws-bad-tags install-config.yaml:4:57 platform.aws.userTags.version is missing, but it must be 1 to 256 of letters, digits, spaces and _+,-./:;<=>?@.',
    ],
  ],
});
