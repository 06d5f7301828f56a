// Text that the yaml package reads and go-yaml refuses.
import { YamlFault } from './fault.ts';
import { type Token, tokensOf } from './go-dialect.ts';
import { MAX_NESTING, MAX_PARSED_TOKENS, tooDeep, tooManyTokens } from './limits.ts';
import { childrenOf, type YamlNode } from './syntax-tree.ts';

const CONTROL_CHARACTER = /[^\t\n\r\x20-\x7e\x85\xa0-\ufffd]/;

export function refuseCharacters(text: string, base: number): void {
  const control = text.search(CONTROL_CHARACTER);
  if (control >= 0)
    throw new YamlFault(
      base + control,
      'A control character is not allowed here.',
      'Remove it, or write it as an escape inside double quotes.',
    );
  const first = text.search(/^[ \t]*[^\s#]/m);
  const version = /^%YAML[ \t]+(?!1\.1\b)/.exec(text.slice(first));
  if (version)
    throw new YamlFault(base + first + version[0].length, 'Kubernetes reads only YAML 1.1.', 'Remove the %YAML line.');
}

/** Scalars, aliases and flow collections, in the order written: between them no line or list item may start with a tab. */
function leavesOf(node: YamlNode): YamlNode[] {
  return (node.type === 'map' || node.type === 'list') && !node.flow ? childrenOf(node).flatMap(leavesOf) : [node];
}

export function refuseLeadingTabs(text: string, base: number, root: YamlNode): void {
  if (!text.includes('\t')) return;
  const tokens = leavesOf(root);
  let next = 0;
  for (const { 0: blanks, index } of text.matchAll(/^[ -]*\t/gm)) {
    const tab = base + index + blanks.length - 1;
    while ((tokens[next]?.start ?? tab) < tab) next++;
    const before = tokens[next - 1];
    if (before && before.end > tab) continue;
    if (blanks.includes('-')) {
      // The range of a block scalar ends at its last visible character, which may be this dash.
      if (blanks.includes('--') || (before && before.end > base + index + blanks.lastIndexOf('-'))) continue;
      throw new YamlFault(tab, 'A tab follows the dash of a list item, which Kubernetes refuses.', 'Type a space.');
    }
    // Far enough in, a tab is trailing white space of the unquoted value above it.
    if (before?.type === 'scalar' && !before.style.endsWith('quoted') && blanks.length > 1) continue;
    throw new YamlFault(
      tab,
      'A line starts with a tab, which Kubernetes refuses even on a blank line.',
      'Indent with spaces, and leave blank lines empty.',
    );
  }
}

/** JSON has `\/` and surrogate pairs; YAML 1.1 has neither. */
export function refuseJsonEscapes(text: string, base: number, node: YamlNode): void {
  for (const child of childrenOf(node)) refuseJsonEscapes(text, base, child);
  if (node.type !== 'scalar' || node.style !== 'double-quoted') return;
  for (const { 1: refused, index } of text
    .slice(node.start - base, node.end - base)
    .matchAll(/\\(?:(\/|u[dD][89a-fA-F])|.)/gs)) {
    if (refused)
      throw new YamlFault(
        node.start + index,
        'This escape exists in JSON, but not in the YAML that Kubernetes reads.',
        'Write the character itself.',
      );
  }
}

function refuseToken({ type, source, start, depth }: Token, offset: number, header: string): void {
  if (type === 'anchor' && !/^&[\w-]+(?:$|[?:%@`])/.test(source))
    throw new YamlFault(
      offset + start,
      'A word that starts with & is an anchor, whose name can have only letters, digits, "-" and "_".',
      'Rename the anchor, or put the value in quotes if it is meant as text.',
    );
  if (type === 'plain' && depth > 0 && source.includes('?'))
    throw new YamlFault(
      offset + start + source.indexOf('?'),
      'Inside [ ] or { }, Kubernetes cannot read a question mark in an unquoted value.',
      'Put the value in quotes.',
    );
  if (type === 'plain' && depth > 0 && source.startsWith(':'))
    throw new YamlFault(
      offset + start,
      'Inside [ ] or { }, Kubernetes cannot read an unquoted value that starts with a colon.',
      'Put the value in quotes.',
    );
  const tab = type === 'block-text' && !/\d/.test(header) ? /^[ \r\n]*\t/.exec(source)?.[0] : undefined;
  if (tab)
    throw new YamlFault(
      offset + start + tab.length - 1,
      'The first line of a block starts with a tab, which Kubernetes takes for indentation.',
      'Remove the tab, or give the indentation after the sign, as in |2.',
    );
}

/** Refuses what go-yaml's scanner does, and what would fill the heap. Gives the length of the first document. */
export function vetTokens(text: string, base: number): number {
  let [header, values, first]: [string, number, Token['type']?] = ['', 0];
  for (const token of tokensOf(text)) {
    const { type, source, start, depth } = token;
    refuseToken(token, base, header);
    if (type === 'block-scalar-header') header = source;
    if (depth > MAX_NESTING) throw tooDeep(base + start);
    if (type === 'space' || type === 'newline' || type === 'comment' || type === 'doc-start') continue;
    if (++values > MAX_PARSED_TOKENS) throw tooManyTokens(base);
    first ??= type;
    if (first === 'flow-map-start' && type === 'flow-map-end' && depth === 1 && /^\s*\{/.test(text.slice(start + 1)))
      return start + 1;
  }
  return text.length;
}
