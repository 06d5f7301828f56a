import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, onCluster } from '../../src/rule-api/index.ts';
import { nameOf } from '../../src/rule-api/views.ts';

const twoMaps = (between: string): string =>
  ['a', 'b'].map((name) => manifest('v1', 'ConfigMap', 'data: {}', name)).join(`${between}\n`);

export const documentAfterEnd = defineRule({
  id: 'yaml/document-after-end',
  severity: 'warning',
  summary: 'An object follows ... with no --- before it.',
  why: 'kubectl cuts a file only at ---, and reads the first document of each piece.',
  source: 'kubernetes/apimachinery pkg/util/yaml/decoder.go',
  effect: { outcome: 'silent', consequence: 'kubectl drops the object, and says nothing.' },
  help: 'Write --- in place of the dots.',
  examples: () => ({ failing: twoMaps('...'), passing: twoMaps('---') }),
  check: onCluster('objects', ({ resources }) => {
    for (const object of resources) {
      const { file, start, end } = object.document.span;
      if (start >= 3 && file.text.startsWith('...', start - 3) && !/^---/m.test(file.text.slice(start, end)))
        object.get('kind').report(`${nameOf(object)} follows ..., which ends a document but does not start one.`);
    }
  }),
});
