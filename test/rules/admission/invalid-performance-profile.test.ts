import { testRule } from '../../support/rule-tester.ts';

await testRule('admission/invalid-performance-profile', {
  example: [
    'error admission/invalid-performance-profile manifest.yaml:5:34 The reserved and the isolated CPUs overlap, starting at CPU 2.',
  ],
  invalid: [
    [
      `apiVersion: performance.openshift.io/v2
kind: PerformanceProfile
spec: {cpu: {reserved: 0}}
`,
      'error admission/invalid-performance-profile manifest.yaml:3:24 The reserved CPUs are a number, but a PerformanceProfile takes a string.',
    ],
    [
      `apiVersion: performance.openshift.io/v1
kind: PerformanceProfile
spec: {cpu: {reserved: a}}
`,
      'error admission/invalid-performance-profile manifest.yaml:3:24 "a" is not a list of CPUs.',
    ],
    [
      `apiVersion: performance.openshift.io/v2
kind: PerformanceProfile
spec: {cpu: {reserved: ""}}
`,
      'error admission/invalid-performance-profile manifest.yaml:3:24 The list of reserved CPUs is empty.',
    ],
    [
      `apiVersion: performance.openshift.io/v2
kind: PerformanceProfile
spec: {workloadHints: {highPowerConsumption: true, perPodPowerManagement: true}}
`,
      'error admission/invalid-performance-profile manifest.yaml:3:75 The hints highPowerConsumption and perPodPowerManagement exclude each other.',
    ],
  ],
});
