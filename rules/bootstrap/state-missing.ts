import { generated } from '../../src/rule-api/examples.ts';
import { type Details, defineRule, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { anchorOf, INSTALL_CONFIG, STATE_FILE } from '../../src/rule-api/views.ts';

/** Manifests are often kept for reading alone. This is for where the installer is about to run on them. */
const ABOUT_TO_RUN: Details = {
  severity: 'warning',
  effect: {
    outcome: 'refused',
    consequence: 'openshift-install starts its interactive questions, and fails where there is no terminal.',
    logLine: 'EOF',
  },
};

export const stateMissing = defineRule({
  id: 'bootstrap/state-missing',
  severity: 'note',
  summary: 'Generated manifests lack the state file that was written with them.',
  why: 'It holds the install-config that `create manifests` consumed. A copy with * or a commit often leaves the hidden file behind. Under `preflint install` this is a warning.',
  source: 'openshift/installer pkg/asset/store/store.go',
  help: 'To install from this directory, copy the file along with the manifests, or generate them again.',
  examples: () => ({ failing: generated({}), passing: generated({ [STATE_FILE]: '{}\n' }) }),
  check: onCluster('install', (cluster, report) => {
    const anchor = cluster.layout === 'generated' && anchorOf(cluster);
    if (!anchor || cluster.entries.some(({ name }) => name === STATE_FILE || name === INSTALL_CONFIG)) return;
    fieldAt(report, anchor).report(
      `${STATE_FILE} is missing, so the installer would ask for a new install-config instead of using these manifests.`,
      cluster.assumptions.installTarget && ABOUT_TO_RUN,
    );
  }),
});
