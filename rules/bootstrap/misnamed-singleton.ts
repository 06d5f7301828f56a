import { object, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, onCluster, quote } from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import { installResources, REFUSED_UNLESS_CLUSTER } from '../../src/rule-api/views.ts';

const SINGLETONS: ReadonlySet<string> = new Set([
  ...'APIServer Authentication Build Console DNS FeatureGate Image Infrastructure Ingress Network Node OAuth OperatorHub Project Proxy Scheduler'
    .split(' ')
    .map((kind) => `${kind}.config.openshift.io`),
  'CloudCredential.operator.openshift.io',
  'Config.imageregistry.operator.openshift.io',
  'Network.operator.openshift.io',
]);

const hubNamed = (name: string): Example =>
  withExtra(object('config.openshift.io/v1', 'OperatorHub', `name: ${name}`, 'spec: {disableAllDefaultSources: true}'));

export const misnamedSingleton = defineRule({
  id: 'bootstrap/misnamed-singleton',
  severity: 'warning',
  summary: 'A cluster-wide configuration object is not named cluster.',
  why: 'Each operator reads only the object of that name. Where the API server refuses any other, openshift/singleton-name reports it.',
  source: 'openshift/api config/v1',
  effect: { outcome: 'silent', consequence: 'its settings have no effect.' },
  help: 'Name it cluster.',
  examples: () => ({ failing: hubNamed('default'), passing: hubNamed('cluster') }),
  check: onCluster('install', (cluster) => {
    for (const at of installResources(cluster)) {
      if (!at.name || at.name === 'cluster' || !SINGLETONS.has(at.groupKind)) continue;
      if (REFUSED_UNLESS_CLUSTER.includes(at.groupKind) && isIn(cluster.release, { from: '4.16' })) continue;
      const message = `This ${at.kind} is named ${quote(at.name)}, but only the one named "cluster" is read.`;
      at.get('metadata.name').report(message);
    }
  }),
});
