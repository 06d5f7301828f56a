import { INSTALLER_REFUSES, RENDER_DIES } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { type Cluster, defineRule, type Effect, fieldAt, onCluster, type Reporter } from '../../src/rule-api/index.ts';
import { memoize, subjectAt } from '../../src/rule-api/values.ts';
import { type InputFile, isInstall, type YamlDocument } from '../../src/rule-api/views.ts';

/** kubectl cuts a file at each `---` before it reads any YAML, and takes nothing but a comment after one. */
const textAfterSeparators = memoize(({ documents, source }: InputFile) =>
  documents.flatMap(({ span, fault }) => {
    const found = fault ? null : /^---[ \t]+(?=[^\s#])/m.exec(source.text.slice(span.start, span.end));
    if (!found) return [];
    const start = span.start + found.index + found[0].length;
    return [subjectAt({ file: source, start, end: start + 1 })];
  }),
);

function checkSeparators({ resources }: Cluster, report: Reporter): void {
  const written = resources.filter(({ provenance }) => provenance?.type !== 'rendered');
  for (const file of new Set(written.map(({ file }) => file)))
    for (const at of textAfterSeparators(file))
      fieldAt(report, at).report('Kubernetes takes nothing but a comment after ---.', {
        help: 'Move this to the next line.',
      });
}

export const syntax = defineRule({
  id: 'yaml/syntax',
  severity: 'error',
  summary: 'A document is not YAML or JSON that Kubernetes can read.',
  why: 'Kubernetes reads YAML 1.1 and turns it into JSON. A document that fails either step is never created.',
  source: 'kubernetes-sigs/yaml yaml.go; go-yaml/yaml v2',
  effect: { outcome: 'refused', consequence: 'nothing in this document is created.', duringInstall: INSTALLER_REFUSES },
  help: 'Correct the syntax.',
  examples: () => ({
    failing: manifest('v1', 'ConfigMap', 'data:\n  schedule: @daily'),
    passing: manifest('v1', 'ConfigMap', 'data:\n  schedule: "@daily"'),
  }),
  leavesUnchecked: (file) => file,
  check: [
    onCluster('objects', checkSeparators),
    onCluster('faulty-file', (cluster, report) => {
      const { files, installConfig, agentConfig } = cluster;
      const raise = ({ fault }: YamlDocument, effect?: Effect): void => {
        if (!fault) return;
        fieldAt(report, subjectAt(fault.span)).report(fault.message, { help: fault.help, effect });
      };
      // The installer reads only the first document of a config. The model's copy of it has got past any placeholder.
      const configs = [installConfig?.document, agentConfig].filter((document) => document !== undefined);
      for (const document of configs) raise(document);
      // A later document of a manifest gets past the installer too, unless that is the agent-based one.
      const later = isInstall(cluster) && !agentConfig ? RENDER_DIES : undefined;
      for (const { documents } of files.filter(({ source }) => !configs.some(({ span }) => span.file === source))) {
        for (const [index, document] of documents.entries()) raise(document, index > 0 ? later : undefined);
      }
    }),
  ],
});
