import { listAt, stringAt } from '../../src/core/json.ts';
import type { Example, Rule } from '../../src/core/rule.ts';
import { objectKey } from '../../src/model/facts/generated-files.ts';
import { createdDocuments, installResources } from '../../src/model/views/install-files.ts';
import { groupKindOf, nameOf } from '../../src/syntax/manifests.ts';
import { generated, namespace, object } from './examples.ts';

const overriding = (name: string): Example =>
  generated({
    'manifests/demo.yaml': namespace('demo'),
    'manifests/cvo-overrides.yaml': object(
      'config.openshift.io/v1',
      'ClusterVersion',
      'name: version',
      `spec:\n  clusterID: 3f0e6c1a-9d52-4b7e-8a41-5c2d7e90b6f3\n  overrides: [{group: "", kind: Namespace, namespace: "", name: ${name}, unmanaged: true}]`,
    ),
  });

export const overrideRepeatsManifest: Rule = {
  id: 'bootstrap/override-repeats-manifest',
  severity: 'error',
  summary: 'ClusterVersion has an override for an object that is also among the manifests.',
  why: 'The installer adds an override for every manifest, without looking at those that are there, and the list may not repeat a key.',
  source:
    'openshift/installer pkg/asset/ignition/bootstrap/cvoignore.go; openshift/api config/v1/types_cluster_version.go',
  releases: { from: '4.16' },
  effect: {
    outcome: 'dead',
    consequence: 'ClusterVersion is refused, so no operator is ever deployed.',
    logLine: 'Failed to create "FILE"',
  },
  help: 'Remove the override, and add it again after bootstrap if the object is to stay unmanaged.',
  examples: { failing: overriding('demo'), passing: overriding('other') },
  check(cluster, report) {
    const created = installResources(cluster).filter(({ document }) => createdDocuments(cluster).has(document));
    const at = created.find((each) => groupKindOf(each) === 'ClusterVersion.config.openshift.io');
    const overrides = listAt(at?.value, 'spec', 'overrides');
    if (!at || overrides.length === 0) return;
    const byKey = new Map(created.filter((each) => each !== at).map((each) => [objectKey(each), each]));
    for (const [index, override] of overrides.entries()) {
      const [group = '', kind = '', namespace, name] = ['group', 'kind', 'namespace', 'name'].map((key) =>
        stringAt(override, key),
      );
      const twin = byKey.get(objectKey({ group, kind, namespace, name }));
      if (!twin) continue;
      report({
        at,
        path: ['spec', 'overrides', index],
        message: `The installer adds an override for ${nameOf(twin)} itself, so this one repeats it.`,
        related: [{ at: twin, path: ['metadata', 'name'], message: 'Its manifest.' }],
      });
    }
  },
};
