import { generated, standIns } from '../../src/rule-api/examples.ts';
import { defineRule, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { firstLineOf } from '../../src/rule-api/values.ts';
import { CLUSTER_CONFIG, LEFT_BY_INSTALLER, nameIn } from '../../src/rule-api/views.ts';

export const clusterConfigMissing = defineRule({
  id: 'bootstrap/cluster-config-missing',
  severity: 'error',
  summary: 'A generated manifests/ folder has lost cluster-config.yaml.',
  why: 'The installer knows the folder by that file. Without it, it uses its saved state or generates the folder anew.',
  source: 'openshift/installer pkg/asset/manifests/operators.go',
  effect: {
    outcome: 'silent',
    consequence: 'the cluster is installed without your edits and extra files in manifests/.',
  },
  help: 'Restore the file under that name, or run `create manifests` again in a fresh directory.',
  examples: () => ({ failing: { files: standIns() }, passing: generated({}) }),
  check: onCluster('install', (cluster, report) => {
    if (cluster.layout !== 'generated' || cluster.entries.some(({ name }) => name === CLUSTER_CONFIG)) return;
    const file = cluster.files.find((each) => LEFT_BY_INSTALLER.includes(nameIn(cluster, each)));
    if (!file) return;
    const message = `${CLUSTER_CONFIG} is missing, so the installer ignores this file and all others in manifests/.`;
    fieldAt(report, firstLineOf(file.source)).report(message);
  }),
});
