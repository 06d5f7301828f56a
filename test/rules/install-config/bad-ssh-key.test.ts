import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-ssh-key', {
  example: ['error install-config/bad-ssh-key install-config.yaml:6:9 sshKey holds no SSH public key.'],
  invalid: [
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
sshKey: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINWrf52Rh/6pFqE0nU84mKA7xI/n0uqoDPA598JThlzd\\n "
`,
        },
      },
      'error install-config/bad-ssh-key install-config.yaml:6:9 sshKey has no SSH public key on its line 2.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {powervs: {zone: dal10}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/bad-ssh-key install-config.yaml:1:1 sshKey is missing or empty, but PowerVS needs a key.',
    ],
  ],
});
