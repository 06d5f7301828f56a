import { basename, dirname } from 'node:path';
import type { Effect, Rule } from '../../src/core/rule.ts';
import { type SourceFile, subjectAt } from '../../src/core/source-file.ts';
import { isInstall } from '../../src/model/cluster.ts';
import { INSTALLER_REFUSES } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import type { YamlDocument } from '../../src/syntax/yaml/documents.ts';
import { RENDER_DIES } from '../bootstrap/outcomes.ts';

/** Ansible and the like render these before anything reads them as YAML. */
const isTemplate = ({ path, text }: SourceFile): boolean =>
  basename(dirname(path)) === 'templates' && /\{[{%]/.test(text);

export const syntax: Rule = {
  id: 'yaml/syntax',
  severity: 'error',
  summary: 'A document is not YAML or JSON that Kubernetes can read.',
  why: 'Kubernetes reads YAML 1.1 and turns it into JSON. A document that fails either step is never created. In a plain folder it is a warning for a template under templates/.',
  source: 'kubernetes-sigs/yaml yaml.go; go-yaml/yaml v2',
  effect: { outcome: 'refused', consequence: 'nothing in this document is created.', duringInstall: INSTALLER_REFUSES },
  help: 'Correct the syntax.',
  examples: {
    failing: manifest('v1', 'ConfigMap', 'data:\n  schedule: @daily'),
    passing: manifest('v1', 'ConfigMap', 'data:\n  schedule: "@daily"'),
  },
  check(cluster, report) {
    const { files, installConfig, agentConfig } = cluster;
    const raise = ({ fault }: YamlDocument, effect?: Effect): void => {
      if (!fault) return;
      const severity = cluster.layout === 'folder' && isTemplate(fault.span.file) ? 'warning' : undefined;
      report({ at: subjectAt(fault.span), path: [], message: fault.message, help: fault.help, effect, severity });
    };
    // The installer reads only the first document of a config. The model's copy of it has got past any placeholder.
    const configs = [installConfig?.document, agentConfig].filter((document) => document !== undefined);
    for (const document of configs) raise(document);
    // A later document of a manifest gets past the installer too, unless that is the agent-based one.
    const later = isInstall(cluster) && !agentConfig ? RENDER_DIES : undefined;
    for (const { documents } of files.filter(({ source }) => !configs.some(({ span }) => span.file === source))) {
      for (const [index, document] of documents.entries()) raise(document, index > 0 ? later : undefined);
    }
  },
};
