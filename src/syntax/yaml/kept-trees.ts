// A tree takes many times the memory of its value, so a large file keeps only those that were used last.
import { memoize } from '../../core/memoize.ts';
import type { SourceFile, Span } from '../../core/source-file.ts';
import type { YamlNode } from './syntax-tree.ts';

/** In characters of the documents' text. */
const ROOM = 2 ** 20;

const keptFor = memoize((_: SourceFile) => ({ trees: new Map<Span, YamlNode>(), length: 0 }));

export function keptTree(span: Span, parse: (span: Span) => YamlNode): YamlNode {
  const kept = keptFor(span.file);
  const known = kept.trees.get(span);
  if (known) return known;
  if (kept.length > ROOM) {
    // The last one stays, or a finding with a place in two large documents would parse both each time.
    kept.trees = new Map([...kept.trees].slice(-1));
    kept.length = 0;
  }
  const tree = parse(span);
  kept.trees.set(span, tree);
  kept.length += span.end - span.start;
  return tree;
}
