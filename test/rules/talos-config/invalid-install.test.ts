import { patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-install', {
  example: [
    'error talos-config/invalid-install patch.yaml:1:38 machine.install.extraKernelArgs cannot be used while grubUseUKICmdline is true.',
  ],
  invalid: [
    [
      patched(
        'machine: {install: {diskSelector: {name: sda}, extensions: [{image: example.com/a}, {image: example.com/a}]}}',
      ),
      'error talos-config/invalid-install patch.yaml:1:42 machine.install.diskSelector.name is no longer supported.',
      'error talos-config/invalid-install patch.yaml:1:93 machine.install.extensions[1].image names an extension a second time.',
    ],
    [
      `machine: {type: controlplane, ca: {key: a2V5}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
      'error talos-config/invalid-install manifest.yaml:1:1 machine.install is missing, and bare metal needs a disk to install to.',
    ],
    [
      `machine: {type: controlplane, ca: {key: a2V5}, install: {diskSelector: {type: 70000}}}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-install manifest.yaml:1:79 machine.install.diskSelector.type is "70000", but must be ssd, hdd, nvme or sd.',
    ],
  ],
});
