import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-bad-tags', {
  example: [
    'error install-config/azure-bad-tags install-config.yaml:4:85 platform.azure.userTags.azure-owner has a key that is reserved.',
  ],
  invalid: [
    [
      configOn('azure', { own: `userTags: {${many(11, (n) => `k${n}: v`)}}` }),
      'error install-config/azure-bad-tags install-config.yaml:4:74 platform.azure.userTags has 11 tags, but the limit is 10.',
    ],
    [
      configOn('azure', { own: 'userTags: {team: a, Team: b, 1st: c}' }),
      'error install-config/azure-bad-tags install-config.yaml:4:94 platform.azure.userTags.Team repeats a key in another letter case.',
      'error install-config/azure-bad-tags install-config.yaml:4:103 platform.azure.userTags.1st has a key that is not up to 128 letters, digits and _.- with a letter first and no dot or hyphen last.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform:
  azure:
    region: westeurope
    baseDomainResourceGroupName: dns
    cloudName: AzureUSGovernmentCloud
    userTags: {a: b}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/azure-bad-tags install-config.yaml:9:5 platform.azure.userTags is set, but "AzureUSGovernmentCloud" takes no tags.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {azure: {region: westeurope, baseDomainResourceGroupName: dns, userTags: {owner: null}}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/azure-bad-tags install-config.yaml:4:92 platform.azure.userTags.owner is missing, but it must be 1 to 256 of letters, digits and _+,-./:;<=>?@.',
    ],
  ],
});
