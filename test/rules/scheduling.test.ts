import { expect, test } from 'vitest';
import { configMap, object } from '../../src/rule-api/example-builders/installs.ts';
import { ingressController, workload } from '../../src/rule-api/example-builders/workloads.ts';
import { findingsOf } from '../support/check.ts';
import { generatedInstall, machineSet, scheduler } from '../support/installs.ts';
import { AGENT_CONFIG, installWith, SINGLE_NODE, verdictsOf } from '../support/verdicts.ts';

const ROLE = 'node-role.kubernetes.io';
const TAINT = `taints: [{key: ${ROLE}/infra, effect: NoSchedule}]`;
const infraSet = (taints = '') =>
  `${machineSet(2, 'infra')}    spec: {metadata: {labels: {${ROLE}/infra: ""}}, ${taints}}\n`;
const routerOn = (role, more = '') =>
  ingressController(`nodePlacement: {nodeSelector: {matchLabels: {${ROLE}/${role}: ""}}, ${more}}`);
const app = (pod, spec = '') => workload('Deployment', 'app', { pod, spec });
const onMasters = (tolerated) =>
  app(`nodeSelector: {${ROLE}/master: ""}\n      tolerations: [{key: ${ROLE}/${tolerated}, operator: Exists}]`);
const affinity = (...terms) =>
  app(
    `affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [${terms.map((term) => `{matchExpressions: [${term}]}`)}]}}}`,
  );
const apart = (replicas) =>
  app(
    'affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: app}}}]}}',
    `replicas: ${replicas}`,
  );
const generated = (...texts) =>
  generatedInstall({
    files: {
      'manifests/cluster-scheduler-02-config.yml': scheduler(false),
      ...Object.fromEntries(texts.map((text, index) => [`openshift/extra-${index}.yaml`, text])),
    },
  });
const ON_80 = workload('DaemonSet', 'proxy', { pod: 'hostNetwork: true', container: 'ports: [{containerPort: 80}]' });
const MONITORING = configMap(
  'name: cluster-monitoring-config, namespace: openshift-monitoring',
  `data:\n  config.yaml: |\n    prometheusK8s: {nodeSelector: {${ROLE}/infra: ""}}`,
);
const REGISTRY = object(
  'imageregistry.operator.openshift.io/v1',
  'Config',
  'name: cluster',
  'spec: {nodeSelector: {disk: big}}',
);
const PENDING = 'warning no-node-fits silent';

test.each([
  ['routers on infra nodes that nobody makes', generated(machineSet(3), routerOn('infra')), 'error no-node-fits late'],
  [
    'the same where you add the machines',
    installWith([routerOn('infra')], '', 'none: {}'),
    'warning no-node-fits late',
  ],
  ['routers on infra nodes', generated(machineSet(3), infraSet(), routerOn('infra'))],
  [
    'routers on tainted infra nodes',
    generated(machineSet(3), infraSet(TAINT), routerOn('infra')),
    'error no-node-fits late',
  ],
  [
    'the same with a toleration',
    generated(machineSet(3), infraSet(TAINT), routerOn('infra', 'tolerations: [{operator: Exists}]')),
  ],
  ['every worker tainted', generated(infraSet(TAINT)), 'error no-node-fits late'],
  ['monitoring on absent nodes', generated(machineSet(3), MONITORING), 'error no-node-fits late'],
  ['the registry on absent nodes', generated(machineSet(3), REGISTRY), 'error no-node-fits late'],
  [
    'the same, left unmanaged',
    generated(machineSet(3), REGISTRY.replace('spec: {', 'spec: {managementState: Unmanaged, ')),
  ],
  ['three workers edited to one', generated(machineSet(1)), 'warning too-few-nodes late'],
  ['one worker from the start', installWith([], 'compute: [{name: worker, replicas: 1}]')],
  ['a single node', installWith([onMasters('none')], SINGLE_NODE, 'none: {}')],
  ['no workers, which is one fault', generated(machineSet(0), app('')), 'error no-workers late'],
  ['the master taint tolerated', installWith([onMasters('master')])],
  ['only control-plane tolerated', installWith([onMasters('control-plane')]), PENDING],
  [
    'masters that the agent untaints',
    { ...installWith([onMasters('none')], 'compute: [{name: worker, replicas: 1}]', 'none: {}'), ...AGENT_CONFIG },
  ],
  ['a label that the cloud sets', installWith([app('nodeSelector: {topology.kubernetes.io/zone: a}')])],
  ['a label of your own', installWith([app('nodeSelector: {disk: ssd}')]), PENDING],
  ['a DaemonSet for later nodes', installWith([workload('DaemonSet', 'a', { pod: 'nodeSelector: {gpu: a}' })])],
  ['an affinity that no node meets', installWith([affinity('{key: disk, operator: Exists}')]), PENDING],
  [
    'one of two terms met',
    installWith([affinity('{key: disk, operator: Exists}', '{key: disk, operator: DoesNotExist}')]),
  ],
  [
    "a namespace's selector",
    installWith([
      object('v1', 'Namespace', 'name: shop, annotations: {openshift.io/node-selector: disk=ssd}'),
      app('').replace('default', 'shop'),
    ]),
    PENDING,
  ],
  ['three replicas apart', installWith([apart(3)])],
  ['four replicas apart', installWith([apart(4)]), 'warning too-few-nodes silent'],
  ['port 80 beside a load-balanced router', installWith([ON_80])],
  ['port 80 beside a router on the host', installWith([ON_80], '', 'none: {}'), 'warning host-port-clash late'],
  [
    'a second router on the same hosts',
    installWith([ingressController('domain: a.example.com', 'shard')], '', 'none: {}'),
    'warning host-port-clash late',
  ],
])('%s', async (_, files, verdict) => {
  expect(await verdictsOf('scheduling', files)).toEqual(verdict ? [verdict] : []);
});

test('says which label or taint keeps the pod off each group of nodes', async () => {
  const [{ message }] = await findingsOf('scheduling/no-node-fits', installWith([onMasters('control-plane')]));
  expect(message).toBe(
    `No node will take Deployment default/app: the masters have the taint "${ROLE}/master:NoSchedule"; the workers lack the label "${ROLE}/master".`,
  );
});
