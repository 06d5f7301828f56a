import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/monitoring-config', {
  helpers: ['monitoring-values.ts'],
  example: [
    'error bootstrap/monitoring-config manifests/demo.yaml:6:5 The monitoring operator has no field "grafana".',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: ConfigMap
metadata: {name: cluster-monitoring-config, namespace: openshift-monitoring}
data: {}
`,
      'error bootstrap/monitoring-config manifest.yaml:4:1 The monitoring operator reads the key config.yaml, which this ConfigMap lacks.',
    ],
    [
      `apiVersion: v1
kind: ConfigMap
metadata: {name: cluster-monitoring-config, namespace: openshift-monitoring}
data: {config.yaml: "prometheusK8s: [\\n"}
`,
      'error bootstrap/monitoring-config manifest.yaml:4:40 config.yaml is not YAML. A bracket or brace is never closed.',
    ],
    [
      `apiVersion: v1
kind: ConfigMap
metadata: {name: cluster-monitoring-config, namespace: openshift-monitoring}
data: {config.yaml: "enableUserWorkload: \\"true\\"\\n"}
`,
      'error bootstrap/monitoring-config manifest.yaml:4:42 enableUserWorkload is a string, but the monitoring operator takes a boolean.',
    ],
    [
      `apiVersion: v1
kind: ConfigMap
metadata: {name: cluster-monitoring-config, namespace: openshift-monitoring}
data: {config.yaml: "prometheusK8s: {retention: 1.5d}\\n"}
`,
      'error bootstrap/monitoring-config manifest.yaml:4:49 prometheusK8s.retention is "1.5d", which monitoring does not take.',
    ],
    [
      `apiVersion: v1
kind: ConfigMap
metadata: {name: cluster-monitoring-config, namespace: openshift-monitoring}
data: {config.yaml: "{prometheusK8s: {}, prometheusK8s: {}}\\n"}
`,
      'error bootstrap/monitoring-config manifest.yaml:4:42 prometheusK8s is written twice.',
    ],
    [
      `apiVersion: v1
kind: ConfigMap
metadata: {name: cluster-monitoring-config, namespace: openshift-monitoring}
data: {config.yaml: "prometheusK8s: {externalLabels: {cluster: a}}\\n"}
`,
      'error bootstrap/monitoring-config manifest.yaml:4:55 From 4.20 the monitoring operator keeps the external label cluster for itself.',
    ],
  ],
});
