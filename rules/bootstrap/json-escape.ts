import { installerRefuses } from '../../src/rule-api/effects.ts';
import { withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { parseJson, subjectAt } from '../../src/rule-api/values.ts';
import { isAgentInstall } from '../../src/rule-api/views.ts';

/** Any escape, so that the second backslash of `\\` starts none. The group holds those that YAML lacks. */
const ESCAPE = /\\(?:(\/|u[dD][89a-fA-F])|.)/gs;

const annotated = (text: string): Example =>
  withExtra(
    `{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "demo", "annotations": {"a": "${text}"}}}\n`,
    'manifests/demo.json',
  );

export const jsonEscape = defineRule({
  id: 'bootstrap/json-escape',
  severity: 'error',
  summary: 'A JSON manifest has an escape that the installer cannot read.',
  why: 'The installer reads JSON as YAML, which has neither an escaped slash nor surrogate pairs. kubectl takes both.',
  source: 'openshift/installer pkg/asset/ignition/bootstrap/cvoignore.go',
  effect: installerRefuses('error converting YAML to JSON'),
  help: 'Write the character itself.',
  examples: () => ({ failing: annotated('a\\/b'), passing: annotated('a/b') }),
  check: onCluster('install', (cluster, report) => {
    if (isAgentInstall(cluster)) return;
    for (const { source, documents } of cluster.manifestFiles) {
      const [first] = documents;
      // In any other file, such an escape is a fault of syntax.
      if (!first || first.fault || !source.path.endsWith('.json') || parseJson(source.text) === undefined) continue;
      const found = [...source.text.matchAll(ESCAPE)].find(([, refused]) => refused);
      if (!found) continue;
      const at = subjectAt({ file: source, start: found.index, end: found.index + 2 });
      fieldAt(report, at).report('This escape exists in JSON, but the installer reads the file as YAML.');
    }
  }),
});
