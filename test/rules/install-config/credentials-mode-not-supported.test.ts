import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/credentials-mode-not-supported', {
  example: [
    'error install-config/credentials-mode-not-supported install-config.yaml:6:18 credentialsMode is "Mint", but it must be "Passthrough" or "Manual" on azure.',
  ],
  invalid: [
    [
      configOn('azure', {
        own: "cloudName: AzureStackCloud\narmEndpoint: 'https://arm.example.com'",
        top: 'credentialsMode: Passthrough',
      }),
      'error install-config/credentials-mode-not-supported install-config.yaml:6:18 credentialsMode is "Passthrough", but it must be "Manual" on Azure Stack Hub.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {openstack: {}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
credentialsMode: Passthrough
`,
        },
        options: { release: '4.20' },
      },
      'error install-config/credentials-mode-not-supported install-config.yaml:6:1 credentialsMode is set, but platform openstack has no such modes.',
    ],
  ],
});
