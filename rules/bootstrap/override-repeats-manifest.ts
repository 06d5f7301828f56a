import { generated, namespace, object } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, onCluster, relatedTo } from '../../src/rule-api/index.ts';
import { stringAt } from '../../src/rule-api/values.ts';
import { createdDocuments, groupKindOf, installResources, nameOf, objectKey } from '../../src/rule-api/views.ts';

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

export const overrideRepeatsManifest = defineRule({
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
  examples: () => ({ failing: overriding('demo'), passing: overriding('other') }),
  check: onCluster('install', (cluster) => {
    const created = installResources(cluster).filter(({ document }) => createdDocuments(cluster).has(document));
    const at = created.find((each) => each.groupKind === 'ClusterVersion.config.openshift.io');
    const overrides = at?.get('spec.overrides').items ?? [];
    if (overrides.length === 0) return;
    const byKey = new Map(created.filter((each) => each !== at).map((each) => [objectKey(each), each]));
    for (const override of overrides) {
      const [group = '', kind = '', namespace, name] = ['group', 'kind', 'namespace', 'name'].map((key) =>
        stringAt(override.value, key),
      );
      const twin = byKey.get(objectKey({ groupKind: groupKindOf({ group, kind }), namespace, name }));
      if (twin)
        override.report(
          `The installer adds an override for ${nameOf(twin)} itself, so this one repeats it.`,
          relatedTo(twin.get('metadata.name'), 'Its manifest.'),
        );
    }
  }),
});
