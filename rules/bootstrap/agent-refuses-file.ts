import { installConfig, namespace, sourceInstall } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { firstLineOf } from '../../src/rule-api/values.ts';
import { baseNameOf, isAgentInstall, travellingFiles } from '../../src/rule-api/views.ts';

const LARGEST_DOCUMENT = 1024 * 1024;

const agentInstallWith = (name: string): Example =>
  sourceInstall('', {
    'install-config.yaml': installConfig('', 'none: {}'),
    'agent-config.yaml': 'apiVersion: v1beta1\nkind: AgentConfig\nmetadata: {name: demo}\nrendezvousIP: 10.0.0.10\n',
    [name]: namespace(),
  });

export const agentRefusesFile = defineRule({
  id: 'bootstrap/agent-refuses-file',
  severity: 'error',
  summary: 'The agent-based installer cannot register an extra manifest.',
  why: 'The service on the rendezvous host refuses names with a space or a leading dot, and documents over 1 MiB.',
  source: 'openshift/assisted-service internal/manifests/manifests.go',
  effect: {
    outcome: 'dead',
    consequence: 'the image boots, but the cluster is never registered and nothing is installed.',
  },
  help: 'Rename the file.',
  examples: () => ({
    failing: agentInstallWith('openshift/my namespace.yaml'),
    passing: agentInstallWith('openshift/namespace.yaml'),
  }),
  check: onCluster('install', (cluster, report) => {
    if (!isAgentInstall(cluster)) return;
    for (const file of travellingFiles(cluster)) {
      if (/^\.| /.test(baseNameOf(file))) {
        fieldAt(report, firstLineOf(file.source)).report('The name of this file has a space or a leading dot.');
      }
      for (const at of file.documents) {
        // Splitting writes each document anew, so only the content counts.
        if (at.span.end - at.span.start <= LARGEST_DOCUMENT || JSON.stringify(at.value).length <= LARGEST_DOCUMENT)
          continue;
        fieldAt(report, at, 'kind').report('This document is over 1 MiB.', {
          help: 'Create the object after the install.',
        });
      }
    }
  }),
});
