import { subjectAt } from '../../src/core/source-file.ts';
import type { YamlDocument } from '../../src/syntax/yaml/documents.ts';
import type { Judge } from './judge.ts';

export function refuseRepeatedKeys(document: YamlDocument, fault: Judge['fault']): void {
  for (const { path, earlier, merged } of document.repeatedKeys) {
    const first = subjectAt({ file: document.span.file, start: earlier.start, end: earlier.end });
    fault(
      { at: document, path, origin: 'written', isScalar: false, isSet: true },
      merged ? 'is both written and merged in with <<' : 'is written twice',
      {
        related: [{ at: first, path: [], message: 'It is first given here.' }],
      },
    );
  }
}
