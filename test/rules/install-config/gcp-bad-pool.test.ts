import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/gcp-bad-pool', {
  example: [
    'error install-config/gcp-bad-pool install-config.yaml:6:52 controlPlane.platform.gcp.osDisk.diskType is "pd-standard", but it must be "pd-ssd", "pd-balanced" or "hyperdisk-balanced" in this pool.',
  ],
  invalid: [
    [
      configOn('gcp', { own: 'defaultMachinePlatform: {osDisk: {diskSizeGB: 8}, tags: [Web]}' }),
      'error install-config/gcp-bad-pool install-config.yaml:4:103 platform.gcp.defaultMachinePlatform.osDisk.diskSizeGB is 8, but it must lie between 16 and 65536.',
      'error install-config/gcp-bad-pool install-config.yaml:4:114 platform.gcp.defaultMachinePlatform.tags[0] is "Web", but it must be 1 to 63 lower-case letters, digits and hyphens, with a letter first and no hyphen last.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {gcp: {region: europe-west1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
controlPlane: {platform: {gcp: {serviceAccount: nodes}}}
`,
        },
        options: { release: '4.16' },
      },
      'error install-config/gcp-bad-pool install-config.yaml:6:33 controlPlane.platform.gcp.serviceAccount is set, but OpenShift 4.16 takes it only for the control plane in a shared VPC.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {gcp: {region: europe-west1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
controlPlane: {platform: {gcp: {confidentialCompute: Enabled}}}
`,
        },
        options: { release: '4.18' },
      },
      'error install-config/gcp-bad-pool install-config.yaml:6:27 controlPlane.platform.gcp.onHostMaintenance is missing, but it must be Terminate for confidential computing.',
    ],
  ],
});
