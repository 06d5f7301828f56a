import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/powervs-bad-pool', {
  example: [
    'error install-config/powervs-bad-pool install-config.yaml:7:37 controlPlane.platform.powervs.processors is "2", but it must be unquoted, or have a decimal point.',
  ],
  invalid: [
    [
      configOn('powervs', { own: "defaultMachinePlatform: {processors: '0.6', memoryGiB: 2, volumeIDs: [a, a]}" }),
      'error install-config/powervs-bad-pool install-config.yaml:4:60 platform.powervs.defaultMachinePlatform.processors is "0.6", but it must be a multiple of 0.25.',
      'error install-config/powervs-bad-pool install-config.yaml:4:90 platform.powervs.defaultMachinePlatform.memoryGiB is 2, but it must be at least 4.',
      'error install-config/powervs-bad-pool install-config.yaml:4:105 platform.powervs.defaultMachinePlatform.volumeIDs[0] is "a", but it must be a UUID.',
      'error install-config/powervs-bad-pool install-config.yaml:4:108 platform.powervs.defaultMachinePlatform.volumeIDs[1] is "a", but it must be a UUID.',
      'error install-config/powervs-bad-pool install-config.yaml:4:108 platform.powervs.defaultMachinePlatform.volumeIDs[1] repeats platform.powervs.defaultMachinePlatform.volumeIDs[0].',
    ],
    [
      configOn('powervs', { own: 'defaultMachinePlatform: {processors: 200, sysType: e980}' }),
      'error install-config/powervs-bad-pool install-config.yaml:4:60 platform.powervs.defaultMachinePlatform.processors is 200, but it must be at most 143 on "e980".',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {powervs: {zone: dal10}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINWrf52Rh/6pFqE0nU84mKA7xI/n0uqoDPA598JThlzd
controlPlane: {platform: {powervs: {processors: -1}}}
`,
        },
      },
      'error install-config/powervs-bad-pool install-config.yaml:7:37 controlPlane.platform.powervs.processors is -1, but it must be at least 0.5.',
    ],
  ],
});
