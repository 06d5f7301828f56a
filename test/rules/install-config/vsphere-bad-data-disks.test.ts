import { configOn, TECH_PREVIEW } from '../../../src/rule-api/example-builders/install-config.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-data-disks', {
  example: [
    'error install-config/vsphere-bad-data-disks install-config.yaml:6:49 controlPlane.platform.vsphere.dataDisks[0].sizeGiB is missing, but it must lie between 1 and 16384.',
  ],
  invalid: [
    [
      configOn('vsphere', {
        top: `${TECH_PREVIEW}\ncontrolPlane: {platform: {vsphere: {dataDisks: [${many(30, (n) => `{name: d${n}, sizeGiB: 1}`)}]}}}`,
      }),
      'error install-config/vsphere-bad-data-disks install-config.yaml:7:37 controlPlane.platform.vsphere.dataDisks has 30 entries, but the limit is 29.',
    ],
    [
      configOn('vsphere', {
        top: `${TECH_PREVIEW}\ncontrolPlane: {platform: {vsphere: {dataDisks: [{name: a, sizeGiB: 1, provisioningMode: Lazy}]}}}`,
      }),
      'error install-config/vsphere-bad-data-disks install-config.yaml:7:89 controlPlane.platform.vsphere.dataDisks[0].provisioningMode is "Lazy", but it must be "Thin", "Thick" or "EagerlyZeroed".',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform:
  vsphere:
    apiVIPs: [10.0.0.5]
    ingressVIPs: [10.0.0.6]
    vcenters: [{server: vc.example.com, user: admin, password: example, datacenters: [dc]}]
    failureDomains:
    - name: a
      region: r
      zone: a
      server: vc.example.com
      topology: {datacenter: dc, computeCluster: /dc/host/c, networks: [vm], datastore: /dc/datastore/ds}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
controlPlane: {platform: {vsphere: {dataDisks: [{}]}}}
`,
        },
      },
      'error install-config/vsphere-bad-data-disks install-config.yaml:16:49 controlPlane.platform.vsphere.dataDisks[0].name is missing, but it must be 1 to 80 letters, digits, and inner hyphens or underscores.',
      'error install-config/vsphere-bad-data-disks install-config.yaml:16:49 controlPlane.platform.vsphere.dataDisks[0].sizeGiB is missing, but it must lie between 1 and 16384.',
    ],
  ],
});
