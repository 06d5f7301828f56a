import { RENDER_DIES } from '../../src/rule-api/effects.ts';
import { sourceInstall } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { firstLineOf, parseJson } from '../../src/rule-api/values.ts';
import { isAgentInstall, travellingFiles } from '../../src/rule-api/views.ts';

const on419 = (text: string): Example => sourceInstall('', { 'manifests/demo.yaml': text }, { release: '4.19' });

export const flowStyleFile = defineRule({
  id: 'bootstrap/flow-style-file',
  severity: 'error',
  summary: 'An install manifest starts with a brace, but is not JSON.',
  why: 'Up to 4.19, the render steps choose their JSON reader by the first character, and never fall back to YAML.',
  source: 'kubernetes/apimachinery pkg/util/yaml/decoder.go, before 0.33',
  releases: { to: '4.19' },
  effect: { ...RENDER_DIES, logLine: 'invalid character' },
  help: 'Write it as strict JSON or in block style.',
  examples: () => ({
    failing: on419('{apiVersion: v1, kind: Namespace, metadata: {name: demo}}\n'),
    passing: on419('{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "demo"}}\n'),
  }),
  check: onCluster('install', (cluster, report) => {
    if (isAgentInstall(cluster)) return;
    for (const { source, documents } of travellingFiles(cluster)) {
      const [first] = documents;
      if (!first || first.fault || !/^\s*\{/.test(source.text)) continue;
      if (parseJson(source.text.slice(0, first.span.end)) !== undefined) continue;
      const message = 'This file starts with {, so it is read as JSON, which it is not.';
      fieldAt(report, firstLineOf(source)).report(message);
    }
  }),
});
