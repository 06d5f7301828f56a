import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/ibmcloud-bad-pool', {
  example: [
    'error install-config/ibmcloud-bad-pool install-config.yaml:6:27 controlPlane.platform.ibmcloud.type is missing or empty, but the default type cannot run on dedicated hosts.',
  ],
  invalid: [
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform:
  ibmcloud:
    region: eu-de
    defaultMachinePlatform: {bootVolume: {encryptionKey: crn:v1:bluemix:public:kms:eu-de:1:2:key:3}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/ibmcloud-bad-pool install-config.yaml:7:58 platform.ibmcloud.defaultMachinePlatform.bootVolume.encryptionKey is not a CRN.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform:
  ibmcloud:
    region: eu-de
    defaultMachinePlatform: {type: bx2-4x16, zones: [eu-de-1], dedicatedHosts: [{profile: cx2-host}]}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/ibmcloud-bad-pool install-config.yaml:7:91 platform.ibmcloud.defaultMachinePlatform.dedicatedHosts[0].profile is "cx2-host", but it must be of the same family as the type "bx2-4x16".',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {ibmcloud: {region: eu-de}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
controlPlane: {platform: {ibmcloud: {zones: [eu-de-1], dedicatedHosts: [null]}}}
`,
        },
      },
      'error install-config/ibmcloud-bad-pool install-config.yaml:6:27 controlPlane.platform.ibmcloud.type is missing or empty, but the default type cannot run on dedicated hosts.',
      'error install-config/ibmcloud-bad-pool install-config.yaml:6:73 controlPlane.platform.ibmcloud.dedicatedHosts[0] has neither a name nor a profile.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {ibmcloud: {region: eu-de}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
controlPlane: {platform: {ibmcloud: {type: bx2-4x16, zones: [eu-de-1], dedicatedHosts: []}}}
`,
        },
      },
      'error install-config/ibmcloud-bad-pool install-config.yaml:6:72 controlPlane.platform.ibmcloud.dedicatedHosts has 0 hosts for 1 zone.',
    ],
  ],
});
