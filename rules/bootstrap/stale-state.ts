import { sourceInstall, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, fieldAt, installConfigFields, onCluster, quote, whereKnown } from '../../src/rule-api/index.ts';
import { anchorOf, isAgentInstall, STATE_FILE } from '../../src/rule-api/views.ts';

const USED =
  '{"*kubeconfig.AdminClient": {"Config": {"clusters": [{"cluster": {"server": "https://api.demo.example.com:6443"}}]}}}\n';

export const staleState = defineRule({
  id: 'bootstrap/stale-state',
  severity: 'warning',
  summary: 'The state file holds the certificates of an earlier run.',
  why: 'The installer takes what it has made before from this hidden file, even once auth/ and the Ignition configs are deleted. Some certificates last 24 hours, and some name the cluster.',
  source: 'openshift/installer pkg/asset/store/store.go',
  effect: {
    outcome: 'dead',
    consequence:
      'the cluster gets the old certificates. If they have expired or name another cluster, no control plane forms.',
    logLine: 'x509: certificate',
  },
  help: 'Start again in a fresh directory, with only your own files.',
  examples: () => ({ failing: withExtra(USED, STATE_FILE), passing: sourceInstall('') }),
  check: onCluster('install', (cluster, report) => {
    const [{ earlierRun, layout, assumptions }, anchor] = [cluster, anchorOf(cluster)];
    if (!earlierRun || !anchor) return;
    const { domain } = earlierRun;
    const config = installConfigFields(cluster);
    const isAnother = whereKnown(
      () =>
        !!config &&
        !!domain &&
        domain !== `${config.metadata.get('name').text}.${config.baseDomain.text.replace(/\.$/, '')}`,
    );
    // In a single run, the installer notices the new install-config, and renews what depends on it.
    const takesTwoRuns =
      layout === 'generated' || (assumptions.installTarget !== undefined && !isAgentInstall(cluster));
    fieldAt(report, anchor).report(
      `${STATE_FILE} holds the certificates of an earlier run${isAnother ? `, for the cluster ${quote(domain)}` : ''}.`,
      { severity: isAnother && takesTwoRuns ? 'error' : 'warning' },
    );
  }),
});
