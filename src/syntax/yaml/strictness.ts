// Text that js-yaml reads and go-yaml refuses.
import { YamlFault } from './fault.ts';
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
function tokensOf(node: YamlNode): YamlNode[] {
  return (node.type === 'map' || node.type === 'list') && !node.flow ? childrenOf(node).flatMap(tokensOf) : [node];
}

export function refuseLeadingTabs(text: string, base: number, root: YamlNode): void {
  if (!text.includes('\t')) return;
  const tokens = tokensOf(root);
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

/** Between brackets, go-yaml ends an unquoted value at a question mark, as in a URL's query. */
export function refuseQuestionMarks(text: string, base: number, node: YamlNode, inFlow = false): void {
  const isFlow = inFlow || ((node.type === 'map' || node.type === 'list') && node.flow);
  for (const child of childrenOf(node)) refuseQuestionMarks(text, base, child, isFlow);
  if (inFlow && node.type === 'scalar' && node.style === 'plain' && node.text.indexOf('?') > 0)
    throw new YamlFault(
      base + text.indexOf('?', node.start - base),
      'Inside [ ] or { }, Kubernetes cannot read a question mark in an unquoted value.',
      'Put the value in quotes.',
    );
}
