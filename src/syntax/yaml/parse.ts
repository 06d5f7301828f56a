// Reads one document with the yaml package.
import type { ParsedNode, YAMLError } from 'yaml';
import { library } from '../../core/libraries.ts';
import { explainFault, pastedFault, QUOTE_IT, YamlFault } from './fault.ts';
import { respelt } from './go-dialect.ts';
import { MAX_PARSED_MEBIBYTES, refuseLength, tooDeep } from './limits.ts';
import { vetTokens } from './strictness.ts';
import { emptyAt, type MapEntry, type ScalarStyle, type YamlNode } from './syntax-tree.ts';

const STYLES: Readonly<Record<string, ScalarStyle>> = {
  PLAIN: 'plain',
  QUOTE_DOUBLE: 'double-quoted',
  QUOTE_SINGLE: 'single-quoted',
};

/** go-yaml takes a comment with no space before it. Escapes are read from the written text. */
const isTolerated = ({ code, message }: YAMLError): boolean =>
  code === 'BAD_DQ_ESCAPE' || message.startsWith('Comments must be separated');

/** `written` is the document's text, which starts at offset `base` of its file. */
function treeOf(root: ParsedNode | null, written: string, base: number): YamlNode {
  const { CST, isAlias, isMap, isSeq } = library('yaml');
  const anchors = new Map<string, YamlNode | undefined>();

  function flowText(style: Exclude<ScalarStyle, 'block'>, start: number, end: number): string {
    const source = written.slice(start, end).replace(/\x85|\r(?!\n)/g, '\n');
    if (style === 'plain' && !source.includes('\n')) return source;
    const type = style === 'plain' ? 'scalar' : (`${style}-scalar` as const);
    const known =
      style === 'double-quoted' ? source.replace(/\\./gs, (found) => (found === "\\'" ? '\\x27' : found)) : source;
    return CST.resolveAsScalar({ type, source: known, offset: start, indent: 0 }, false, (offset, code, message) => {
      throw explainFault(base + Math.min(offset, end), code, message);
    }).value;
  }

  function entryOf({ key, value }: { key: ParsedNode | null; value: ParsedNode | null }, offset: number): MapEntry {
    const name = convert(key, offset);
    return { key: name, value: convert(value, name.end) };
  }

  function bare(node: ParsedNode): YamlNode {
    const [start, end] = [base + node.range[0], base + node.range[1]];
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (target) return { type: 'alias', target, start, end };
      throw anchors.has(node.source)
        ? new YamlFault(start, 'This alias lies inside the value that it names.', 'Remove the cycle.')
        : new YamlFault(start, 'This alias names no anchor.', `Define the anchor above it. ${QUOTE_IT}`);
    }
    if (isMap(node)) {
      const [entries, flow] = [node.items.map((pair) => entryOf(pair, start)), node.flow ?? false];
      const isBraced = flow && written[start - base] === '{';
      return {
        type: 'map',
        flow,
        entries,
        start: flow ? start : (entries[0]?.key.start ?? start),
        end: isBraced ? end : (entries.at(-1)?.value.end ?? end),
      };
    }
    if (isSeq(node)) {
      const items = node.items.map((item) => convert(item, start));
      return {
        type: 'list',
        flow: node.flow ?? false,
        items,
        start,
        end: node.flow ? end : (items.at(-1)?.end ?? end),
      };
    }
    // An empty value is placed just after its colon or dash.
    let last = end;
    while (last > base && ' \t\r\n'.includes(written.charAt(last - base - 1))) last--;
    const style = STYLES[node.type ?? ''] ?? 'block';
    const text = style === 'block' ? node.source : flowText(style, node.range[0], node.range[1]);
    return { type: 'scalar', text, style, start: Math.min(start, last), end: last, ...(node.tag && { tag: node.tag }) };
  }

  function convert(node: ParsedNode | null, offset: number): YamlNode {
    if (!node) return emptyAt(offset);
    if (node.anchor) anchors.set(node.anchor, undefined);
    const converted = bare(node);
    if (node.anchor) anchors.set(node.anchor, converted);
    return converted;
  }

  return convert(root, base);
}

/**
 * Parses the one document in `written`, which starts at offset `base` of its file. Where a `{ }` map is followed by
 * another, as in a stream of JSON objects, the tree covers just the first.
 */
export function parseTree(written: string, base: number): YamlNode {
  refuseLength(written, base, MAX_PARSED_MEBIBYTES);
  const text = respelt(written);
  const { contents, errors } = library('yaml').parseDocument(text.slice(0, vetTokens(text, base)), {
    schema: 'failsafe',
    resolveKnownTags: false,
    // Its own test takes quadratic time, and a repeat is no fault to go-yaml.
    uniqueKeys: false,
    prettyErrors: false,
  });
  const [error] = errors.filter((one) => !isTolerated(one)).sort((a, b) => a.pos[0] - b.pos[0]);
  if (!error) return treeOf(contents, written, base);
  const offset = base + Math.min(error.pos[0], written.trimEnd().length);
  if (error.code === 'RESOURCE_EXHAUSTION') throw tooDeep(offset);
  throw pastedFault(written, base, offset) ?? explainFault(offset, error.code, error.message);
}
