import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/refused-kubelet-setting', {
  example: [
    'error machine-config/refused-kubelet-setting manifest.yaml:6:19 The Machine Config Operator does not let a KubeletConfig set clusterDomain.',
  ],
  invalid: [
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
