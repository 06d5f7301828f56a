import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { formatPath, subjectAt } from '../../src/rule-api/values.ts';

export const repeatedKey = defineRule({
  id: 'yaml/repeated-key',
  severity: 'warning',
  summary: 'A map has the same key twice.',
  why: 'The later value replaces the earlier one whole, without a word.',
  source: 'kubernetes-sigs/yaml yaml.go',
  effect: { outcome: 'silent', consequence: 'only the later value is used.' },
  help: 'Merge the two, or remove one.',
  examples: () => ({
    failing: manifest('v1', 'ConfigMap', 'data: {mode: fast}\ndata: {level: debug}'),
    passing: manifest('v1', 'ConfigMap', 'data: {mode: fast, level: debug}'),
  }),
  check: onCluster('objects', ({ resources }, report) => {
    for (const document of new Set(resources.map((resource) => resource.document))) {
      for (const { path, earlier, merged } of document.repeatedKeys) {
        if (merged) continue;
        const first = subjectAt({ file: document.span.file, start: earlier.start, end: earlier.end });
        fieldAt(report, document, ...path).report(`${formatPath(path)} is written twice.`, {
          part: 'key',
          related: [{ at: first, path: [], message: 'This value is lost.' }],
        });
      }
    }
  }),
});
