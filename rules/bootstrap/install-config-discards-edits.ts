import { generated, installConfig } from '../../src/rule-api/examples.ts';
import { defineRule, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { firstLineOf } from '../../src/rule-api/values.ts';
import { INSTALL_CONFIG, nameIn } from '../../src/rule-api/views.ts';

export const installConfigDiscardsEdits = defineRule({
  id: 'bootstrap/install-config-discards-edits',
  severity: 'warning',
  summary: 'An install-config.yaml lies beside generated manifests.',
  why: '`create manifests` consumes the file. If one is there again, and differs from the saved state, both folders are generated anew.',
  source: 'openshift/installer pkg/asset/store/store.go',
  effect: {
    outcome: 'silent',
    consequence: 'the cluster is installed without your edits and extra manifests.',
    logLine:
      'that was provided in the target directory because its dependencies are dirty and it needs to be regenerated',
  },
  help: 'Keep the copy outside the directory, or under another name.',
  examples: () => ({
    failing: generated({ [INSTALL_CONFIG]: installConfig() }),
    passing: generated({ [`${INSTALL_CONFIG}.bak`]: installConfig() }),
  }),
  check: onCluster('install', (cluster, report) => {
    const file =
      cluster.layout === 'generated' && cluster.files.find((each) => nameIn(cluster, each) === INSTALL_CONFIG);
    if (!file) return;
    const message =
      'The manifests are generated already. Unless this file is the very one that they were made from, the installer discards them and starts again.';
    fieldAt(report, firstLineOf(file.source)).report(message);
  }),
});
