import { own } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { installResources } from '../../src/model/views/install-files.ts';
import { nameOf } from '../../src/syntax/manifests.ts';
import { namespace, withExtra } from './examples.ts';
import { RENDER_DIES } from './outcomes.ts';

/** The names of what the early render steps write, by kind. */
const RENDERED: Readonly<Record<string, RegExp>> = {
  Namespace: /^openshift-(?:cluster-version|etcd|kube-apiserver|kube-apiserver-operator)$/,
  CustomResourceDefinition:
    /^(?:(?:apiservers|authentications|clusteroperators|clusterversions|consoles|dnses|featuregates|imagecontentpolicies|image(?:digest|tag)mirrorsets|images|infrastructures|ingresses|networks|nodes|oauths|projects|proxies|schedulers)\.config|imagecontentsourcepolicies\.operator|securitycontextconstraints\.security|clusterresourcequotas\.quota|rolebindingrestrictions\.authorization)\.openshift\.io$/,
};

export const replacesRenderedObject: Rule = {
  id: 'bootstrap/replaces-rendered-object',
  severity: 'warning',
  summary: 'A manifest defines an object that bootstrap renders itself.',
  why: 'A later render step compares the two copies, and fails unless they are identical.',
  source: 'openshift/library-go pkg/operator/render/options/generic.go',
  releases: { from: '4.16' },
  effect: RENDER_DIES,
  help: 'Remove the manifest, and make the change after the install.',
  examples: { failing: withExtra(namespace('openshift-etcd')), passing: withExtra(namespace('etcd-backup')) },
  check(cluster, report) {
    for (const at of installResources(cluster)) {
      if (!own(RENDERED, at.kind)?.test(at.name ?? '')) continue;
      report({
        at,
        path: ['metadata', 'name'],
        message: `Bootstrap renders ${nameOf(at)} too, and takes no copy that differs.`,
      });
    }
  },
};
