import { kubeletConfig } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const on = (release, ...texts) => ({
  files: Object.fromEntries(texts.map((text, index) => [`${index}.yaml`, text])),
  options: { release },
});

await testRule('machine-config/refused-kubelet-setting', {
  example: [
    'error machine-config/refused-kubelet-setting manifest.yaml:6:19 The Machine Config Operator does not let a KubeletConfig set clusterDomain.',
  ],
  invalid: [
    [
      on('4.22', kubeletConfig('systemCgroups: /a, systemReservedCgroup: /b')),
      'error machine-config/refused-kubelet-setting 0.yaml:6:60 systemReservedCgroup is "/b", but systemCgroups is "/a".',
    ],
    [
      on('5.0', kubeletConfig('staticPodPath: ""').replace('/worker', '/master')),
      'error machine-config/refused-kubelet-setting 0.yaml:6:19 A KubeletConfig for the control plane cannot have staticPodPath, even an empty one.',
    ],
    [
      kubeletConfig('maxPods: 3000000000'),
      "error machine-config/refused-kubelet-setting manifest.yaml:6:28 maxPods is 3000000000, but the kubelet's config takes an integer between -2147483648 and 2147483647.",
    ],
    [
      `apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata: {name: demo}
spec: {kubeletConfig: {maxPods: ""}}
`,
      "error machine-config/refused-kubelet-setting manifest.yaml:4:33 maxPods is a string, but the kubelet's config takes an integer.",
    ],
    [
      {
        files: {
          'openshift/extra-0.yaml': `apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata: {name: demo}
spec: {logLevel: 0}
`,
        },
        options: { release: '4.21' },
      },
      "error machine-config/refused-kubelet-setting openshift/extra-0.yaml:4:18 The kubelet's log level is 0, but the operator takes 1 to 10.",
    ],
    [
      {
        files: {
          'openshift/extra-0.yaml': `apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata: {name: demo}
spec: {kubeletConfig: {systemReserved: {memory: 4Gi}}, autoSizingReserved: true}
`,
        },
      },
      'error machine-config/refused-kubelet-setting openshift/extra-0.yaml:4:76 The reserved resources are sized automatically, but systemReserved sets them too.',
    ],
  ],
});
