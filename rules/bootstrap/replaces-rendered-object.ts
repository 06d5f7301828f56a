import { RENDER_DIES } from '../../src/rule-api/effects.ts';
import { namespace, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, onCluster } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { installResources, nameOf } from '../../src/rule-api/views.ts';

/** The names of what the early render steps write, by kind. */
const RENDERED: Readonly<Record<string, RegExp>> = {
  Namespace: /^openshift-(?:cluster-version|etcd|kube-apiserver|kube-apiserver-operator)$/,
  CustomResourceDefinition:
    /^(?:(?:apiservers|authentications|clusteroperators|clusterversions|consoles|dnses|featuregates|imagecontentpolicies|image(?:digest|tag)mirrorsets|images|infrastructures|ingresses|networks|nodes|oauths|projects|proxies|schedulers)\.config|imagecontentsourcepolicies\.operator|securitycontextconstraints\.security|clusterresourcequotas\.quota|rolebindingrestrictions\.authorization)\.openshift\.io$/,
};

export const replacesRenderedObject = defineRule({
  id: 'bootstrap/replaces-rendered-object',
  severity: 'warning',
  summary: 'A manifest defines an object that bootstrap renders itself.',
  why: 'A later render step compares the two copies, and fails unless they are identical.',
  source: 'openshift/library-go pkg/operator/render/options/generic.go',
  releases: { from: '4.16' },
  effect: RENDER_DIES,
  help: 'Remove the manifest, and make the change after the install.',
  examples: () => ({ failing: withExtra(namespace('openshift-etcd')), passing: withExtra(namespace('etcd-backup')) }),
  check: onCluster('install', (cluster) => {
    for (const at of installResources(cluster)) {
      if (!own(RENDERED, at.kind)?.test(at.name ?? '')) continue;
      at.get('metadata.name').report(`Bootstrap renders ${nameOf(at)} too, and takes no copy that differs.`);
    }
  }),
});
