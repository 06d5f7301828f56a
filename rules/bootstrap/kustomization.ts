import { NO_SUCH_KIND } from '../../src/rule-api/effects.ts';
import { namespace, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, onCluster } from '../../src/rule-api/index.ts';
import { createdDocuments, KUSTOMIZE_GROUP } from '../../src/rule-api/views.ts';

export const kustomization = defineRule({
  id: 'bootstrap/kustomization',
  severity: 'error',
  summary: 'A kustomization lies among the install manifests.',
  why: 'The installer does not run kustomize. It takes the file as an object, of a kind that no server has.',
  source: 'openshift/library-go pkg/assets/create/creater.go',
  effect: NO_SUCH_KIND,
  help: 'Run `kustomize build -o FOLDER` elsewhere, and copy in only the files that it writes.',
  examples: () => ({
    failing: withExtra(
      'apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n',
      'manifests/kustomization.yaml',
    ),
    passing: withExtra(namespace()),
  }),
  check: onCluster('install', (cluster) => {
    for (const at of cluster.resources) {
      if (at.group !== KUSTOMIZE_GROUP || !createdDocuments(cluster).has(at.document)) continue;
      at.get('kind').report('This is input for kustomize, but bootstrap tries to create it as an object.');
    }
  }),
});
