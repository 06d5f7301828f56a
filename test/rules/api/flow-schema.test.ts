import { withSpec } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/flow-schema', {
  example: [
    'error api/flow-schema manifest.yaml:4:129 spec.rules[0].resourceRules[0].namespaces is missing, but a rule without clusterScope needs them.',
  ],
  invalid: [
    [
      withSpec(
        'flowcontrol.apiserver.k8s.io/v1',
        'FlowSchema',
      )('priorityLevelConfiguration: {name: global-default}, matchingPrecedence: 1'),
      'error api/flow-schema manifest.yaml:4:80 spec.matchingPrecedence is 1, but that is kept for the schema "exempt".',
    ],
    [
      `apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: {name: demo}
spec: {priorityLevelConfiguration: {name: global-default}, rules: [{}]}
`,
      'error api/flow-schema manifest.yaml:4:68 spec.rules[0] needs resourceRules or nonResourceRules.',
      'error schema/required manifest.yaml:4:68 spec.rules[0].subjects is missing, but a FlowSchema needs it.',
    ],
    [
      `apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: {name: harbour}
spec:
  priorityLevelConfiguration: {name: harbour}
  rules:
  - subjects: [{kind: ServiceAccount}]
    resourceRules: [{verbs: [get], apiGroups: ["*"], resources: [pods], namespaces: [harbour]}]
`,
      'error api/flow-schema manifest.yaml:7:16 spec.rules[0].subjects[0].serviceAccount is missing, but the kind names it.',
    ],
    [
      `apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: {name: harbour}
spec:
  priorityLevelConfiguration: {name: harbour}
  rules:
  - subjects: [{kind: ServiceAccount, serviceAccount: {name: ferry, namespace: harbour}}]
    resourceRules: [{verbs: [get], apiGroups: ["*"], resources: [pods], namespaces: [""]}]
`,
      'error api/flow-schema manifest.yaml:8:86 spec.rules[0].resourceRules[0].namespaces[0] is "", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
    ],
    [
      `apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: {name: harbour}
spec:
  priorityLevelConfiguration: {name: harbour}
  rules:
  - subjects: [{kind: Group, group: {name: pilots}, user: {}}]
    resourceRules: [{verbs: [get], apiGroups: ["*"], resources: [pods], namespaces: [harbour]}]
`,
      'error api/flow-schema manifest.yaml:7:30 spec.rules[0].subjects[0].group cannot be set together with user.',
      'error schema/required manifest.yaml:7:53 spec.rules[0].subjects[0].user.name is missing, but a FlowSchema needs it.',
    ],
    [
      `apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: {name: harbour}
spec:
  priorityLevelConfiguration: {name: harbour}
  rules:
  - subjects: [{kind: ServiceAccount, serviceAccount: {name: ferry, namespace: harbour}}]
    nonResourceRules: [{verbs: ["*"], nonResourceURLs: [_/healthz/*]}]
`,
      'error api/flow-schema manifest.yaml:8:57 spec.rules[0].nonResourceRules[0].nonResourceURLs[0] is "_/healthz/*", but must be a path without spaces or "//", with "*" only as its last step.',
    ],
    [
      `apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: {name: harbour}
spec:
  priorityLevelConfiguration: {name: harbour}
  rules:
  - subjects: [{kind: ServiceAccount, serviceAccount: {name: ferry, namespace: harbour}}]
    nonResourceRules: [{verbs: ["*", "*"], nonResourceURLs: [/healthz/*]}]
`,
      'error api/flow-schema manifest.yaml:8:33 spec.rules[0].nonResourceRules[0].verbs[0] is "*", but a wildcard must be the only entry.',
    ],
    [
      `apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: {name: harbour}
spec:
  priorityLevelConfiguration: {name: harbour}
  rules:
  - subjects: [{kind: ServiceAccount, serviceAccount: {name: ferry, namespace: harbour}}]
    resourceRules: [{verbs: [get], apiGroups: ["*", "*"], resources: [pods], namespaces: [harbour]}]
`,
      'error api/flow-schema manifest.yaml:8:48 spec.rules[0].resourceRules[0].apiGroups[0] is "*", but a wildcard must be the only entry.',
    ],
  ],
});
