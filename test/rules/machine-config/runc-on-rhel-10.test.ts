import { machineConfig, pool, runtimeConfig, withFile } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const on = (release, ...texts) => ({
  files: Object.fromEntries(texts.map((text, index) => [`${index}.yaml`, text])),
  options: { release },
});

await testRule('machine-config/runc-on-rhel-10', {
  example: [
    'error machine-config/runc-on-rhel-10 openshift/runtime.yaml:6:44 This makes runc the runtime of the pool "worker", but rhel-10 has no runc.',
  ],
  invalid: [
    [
      on('5.0', runtimeConfig('defaultRuntime: runc')),
      'warning machine-config/runc-on-rhel-10 0.yaml:6:44 This makes runc the runtime of the pool "worker", but rhel-10 has no runc.',
    ],
    [
      on(
        'okd-4.23',
        withFile(
          'path: /etc/crio/crio.conf.d/99-runc, contents: {source: "data:,%5Bcrio.runtime%5D%0Adefault_runtime%20=%20%22runc%22"}',
        ),
      ),
      'warning machine-config/runc-on-rhel-10 0.yaml:9:16 This makes runc the runtime of the pool "worker", but centos-10 has no runc.',
    ],
    [
      on('4.23', runtimeConfig('defaultRuntime: runc'), `${pool('worker, infra')}  osImageStream: {name: rhel-10}\n`),
      'error machine-config/runc-on-rhel-10 0.yaml:6:44 This makes runc the runtime of the pool "infra", but rhel-10 has no runc.',
    ],
  ],
  valid: [
    on('4.23', runtimeConfig('defaultRuntime: runc')),
    on('5.0', runtimeConfig('defaultRuntime: runc'), machineConfig('osImageURL: registry.example.com/os:1')),
    on(
      '5.0',
      runtimeConfig('defaultRuntime: runc'),
      withFile(
        `path: /etc/crio/crio.conf.d/99-crun, contents: {source: "data:;base64,${btoa('[crio.runtime]\ndefault_runtime = "crun"')}"}`,
      ),
    ),
    on(
      '5.0',
      runtimeConfig('defaultRuntime: runc'),
      'apiVersion: machineconfiguration.openshift.io/v1\nkind: OSImageStream\nmetadata: {name: cluster}\nspec: {defaultStream: rhel-9}\n',
    ),
  ],
});
