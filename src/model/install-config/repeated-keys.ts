import type { Reporter } from '../../core/rule.ts';
import { subjectAt } from '../../core/source-file.ts';
import type { YamlDocument } from '../../syntax/yaml/documents.ts';
import { fieldAt } from '../field.ts';

export function refuseRepeatedKeys(document: YamlDocument, report: Reporter): void {
  for (const { path, earlier, merged } of document.repeatedKeys) {
    const first = subjectAt({ file: document.span.file, start: earlier.start, end: earlier.end });
    fieldAt(report, document, ...path).refuse(merged ? 'is both written and merged in with <<' : 'is written twice', {
      part: 'key',
      related: [{ at: first, path: [], message: 'It is first given here.' }],
    });
  }
}
