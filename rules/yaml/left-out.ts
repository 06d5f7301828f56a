import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { firstLineOf } from '../../src/rule-api/values.ts';
import { isLeftOut, NO_PARSER } from '../../src/rule-api/views.ts';

const naming = (...paths: string[]): Example => ({
  files: {
    'app/kustomization.yaml': 'resources: [../base]\n',
    'base/kustomization.yaml': 'resources: [a.yaml]\n',
    'base/a.yaml': manifest('v1', 'ConfigMap', 'data: {}'),
  },
  options: { paths, render: false },
});

export const leftOut = defineRule({
  id: 'yaml/left-out',
  severity: 'note',
  summary: 'A file was left out of the check.',
  why: 'A checked file could otherwise have any file of the machine quoted or changed, by naming it or by linking to it.',
  source: 'preflint docs/limits.md',
  help: 'Name it on the command line too, or move it into the repository.',
  dependsOn: 'files',
  examples: () => ({ failing: naming('app'), passing: naming('app', 'base') }),
  check: onCluster('faulty-file', ({ files }, report) => {
    for (const { source, unreadable } of files.filter(isLeftOut)) {
      const file = fieldAt(report, firstLineOf(source));
      if (unreadable === NO_PARSER)
        file.report(`This was not checked: ${NO_PARSER}.`, {
          severity: 'warning',
          help: 'Lift the limit on virtual memory (ulimit -v): WebAssembly reserves 10 GB, of which it uses little.',
        });
      else
        file.report(
          'This was not read: it lies outside the repository or, where there is none, outside what was named.',
        );
    }
  }),
});
