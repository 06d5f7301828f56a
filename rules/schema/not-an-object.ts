import { isInstall } from '../../src/cluster/cluster.ts';
import { objectAt, stringAt } from '../../src/input/json.ts';
import { listed } from '../../src/support/wording.ts';
import { INSTALLER_REFUSES } from '../effects.ts';
import type { Effect, Rule } from '../rule.ts';

const BOOTSTRAP_DIES: Effect = {
  outcome: 'dead',
  consequence: 'a render step of bootstrap fails on every restart, so no control plane forms.',
};

export const notAnObject: Rule = {
  id: 'schema/not-an-object',
  severity: 'error',
  summary: 'A manifest has no apiVersion or no kind.',
  why: "Without both, nothing can be created. In a repository, YAML that does not look like a manifest is skipped; among an install's manifests it is a fault.",
  source: 'openshift/installer pkg/asset/ignition/bootstrap/cvoignore.go',
  effect: { outcome: 'refused', consequence: 'the document cannot be created.', duringInstall: INSTALLER_REFUSES },
  help: 'Give it an apiVersion and a kind, or move the file away.',
  examples: {
    failing: 'kind: Namespace\nmetadata: {name: demo}\n',
    passing: 'apiVersion: v1\nkind: Namespace\nmetadata: {name: demo}\n',
  },
  check(cluster, report) {
    const install = isInstall(cluster);
    for (const { documents } of cluster.manifestFiles) {
      for (const [index, document] of documents.entries()) {
        const missing = ['apiVersion', 'kind'].filter((key) => !stringAt(document.value, key));
        const meantAsManifest = install
          ? document.value !== null
          : missing.length === 1 && objectAt(document.value, 'metadata');
        if (missing.length === 0 || !meantAsManifest) continue;
        // The installer itself reads only a first document, and only its kind.
        const effect = install && (index > 0 || !missing.includes('kind')) ? BOOTSTRAP_DIES : undefined;
        report({
          at: document,
          path: missing.slice(0, 1),
          effect,
          message: `This document has no ${listed(missing, 'or')}, so it is not a Kubernetes object.`,
        });
      }
    }
  },
};
