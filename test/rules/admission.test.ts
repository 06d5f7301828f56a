import { expect, test } from 'vitest';
import { webhookFiles } from '../../rules/admission/support/examples.ts';
import { object } from '../../src/rule-api/example-builders/installs.ts';
import { workload } from '../../src/rule-api/example-builders/workloads.ts';
import { findingsOf } from '../support/check.ts';
import { binding, installWith, verdictsOf } from '../support/verdicts.ts';

const OPENSHIFT = { release: '4.20' };
const shop = (fields, more = [], metadata = '') =>
  [
    object('v1', 'Namespace', `name: shop, ${metadata}`),
    workload('Deployment', 'web', fields).replace('default', 'shop'),
    ...more,
  ].join('---\n');
const user = (id) => ({ pod: `securityContext: {runAsUser: ${id}}` });
const granted = (name) => [binding(`system:openshift:scc:${name}`, 'shop', 'RoleBinding')];
const HOST_PATH = { pod: 'volumes: [{name: a, hostPath: {path: /}}]' };
const USE_ANYUID = object(
  'rbac.authorization.k8s.io/v1',
  'ClusterRole',
  'name: mine',
  'rules: [{apiGroups: [security.openshift.io], resources: [securitycontextconstraints], resourceNames: [anyuid], verbs: [use]}]',
);
const OWN_CONSTRAINT = object(
  'security.openshift.io/v1',
  'SecurityContextConstraints',
  'name: mine',
  'runAsUser: {type: MustRunAs, uid: 1001}\nusers: ["system:serviceaccount:shop:default"]',
);

test.each([
  ['a fixed user', shop(user(1001)), 'nonroot-v2'],
  ['root', shop(user(0), granted('nonroot-v2')), 'anyuid'],
  ['root with anyuid', shop(user(0), granted('anyuid'))],
  ['a role that may use anyuid', shop(user(0), [USE_ANYUID, binding('mine', 'shop')])],
  ['a role from elsewhere', shop(user(0), [binding('theirs', 'shop')])],
  ['a role that gives no constraint', shop(user(0), [binding('edit', 'shop')]), 'anyuid'],
  ['a constraint of its own', shop(user(1001), [OWN_CONSTRAINT])],
  ['the same for another user', shop(user(1002), [OWN_CONSTRAINT]), 'nonroot-v2'],
  ["the namespace's range", shop(user(1001), [], 'annotations: {openshift.io/sa.scc.uid-range: 1000/10}')],
  ['a run level', shop(HOST_PATH, [], 'labels: {openshift.io/run-level: "0"}')],
  ['a host path with anyuid', shop(HOST_PATH, granted('anyuid')), 'hostmount-anyuid'],
  ['the host network', shop({ pod: 'hostNetwork: true' }), 'hostnetwork-v2'],
  ['a capability', shop({ container: 'securityContext: {capabilities: {add: [NET_ADMIN]}}' }), 'privileged'],
  ['binding low ports', shop({ container: 'securityContext: {capabilities: {add: [NET_BIND_SERVICE]}}' })],
  [
    'seccomp, which anyuid lacks',
    shop({ pod: 'securityContext: {runAsUser: 1001, seccompProfile: {type: RuntimeDefault}}' }, granted('anyuid')),
    'nonroot-v2',
  ],
  ['a namespace from elsewhere', workload('Deployment', 'web', user(0)).replace('default', 'shop')],
])('%s', async (_, text, enough) => {
  const findings = await findingsOf('admission/', text, OPENSHIFT);
  expect(findings.map(({ help }) => /scc:(\S+)\.$/.exec(help)?.[1])).toEqual(enough ? [enough] : []);
});

test('constraints apply only where the files are for OpenShift', async () => {
  expect(await verdictsOf('admission', shop(user(0)), { kubernetes: '1.33' })).toEqual([]);
  expect(await verdictsOf('admission', shop(user(0)))).toEqual([]);
});

const NOT_ITS_OWN =
  'namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [default]}]}';
const NO_RUN_LEVEL =
  'namespaceSelector: {matchExpressions: [{key: openshift.io/run-level, operator: NotIn, values: ["0", "1"]}]}';

test.each([
  [
    'pods',
    'timeoutSeconds: 3',
    'warning webhook-blocks-own-backend silent',
    'warning webhook-blocks-own-backend stall',
  ],
  ['"*"', 'timeoutSeconds: 3', 'warning webhook-blocks-own-backend silent', 'warning webhook-blocks-own-backend stall'],
  ['pods', NOT_ITS_OWN, undefined, 'warning webhook-blocks-bootstrap stall'],
  ['namespaces', NO_RUN_LEVEL],
  ['pods', 'objectSelector: {matchLabels: {inject: "true"}}'],
  ['pods', 'matchConditions: [{name: a, expression: "true"}]'],
  ['pods/exec', 'timeoutSeconds: 3'],
])('a webhook on %s with %s', async (resource, fields, inFolder, inInstall) => {
  const files = webhookFiles(resource, fields);
  expect(await verdictsOf('admission', files)).toEqual(inFolder ? [inFolder] : []);
  expect(await verdictsOf('admission', { ...installWith([]), ...files })).toEqual(inInstall ? [inInstall] : []);
});
