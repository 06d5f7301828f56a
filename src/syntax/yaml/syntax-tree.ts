// A tree with ranges, built from the events that js-yaml emits while it parses.
import type { State } from 'js-yaml';
import { library } from '../../core/libraries.ts';
import { listenToParser } from './events.ts';
import { explainFault, pastedFault, YamlFault } from './fault.ts';
import { MAX_NESTING, tooDeep } from './limits.ts';

interface Range {
  /** Offsets into the file. An anchor or tag in front of the node is not part of it. */
  start: number;
  end: number;
}

export type ScalarStyle = 'plain' | 'single-quoted' | 'double-quoted' | 'block';

export interface ScalarNode extends Range {
  type: 'scalar';
  text: string;
  style: ScalarStyle;
  tag?: string;
}

export interface MapEntry {
  key: YamlNode;
  value: YamlNode;
}

export interface MapNode extends Range {
  type: 'map';
  flow: boolean;
  entries: MapEntry[];
}

export interface ListNode extends Range {
  type: 'list';
  flow: boolean;
  items: YamlNode[];
}

export interface AliasNode extends Range {
  type: 'alias';
  target: YamlNode;
}

export type YamlNode = ScalarNode | MapNode | ListNode | AliasNode;

const STYLES: Readonly<Record<string, ScalarStyle>> = {
  '"': 'double-quoted',
  "'": 'single-quoted',
  '|': 'block',
  '>': 'block',
};
/** Bounded, since each round takes room on the pattern's stack. */
const BLANKS = /(?:[ \t\r\n]+|#[^\r\n]*){1,1000}/y;
const PROPERTY = /!<[^>]*>|[&!][^\s,[\]{}]*/y;
const ALIAS = /\*[^\s,[\]{}]*/y;

/** One call of js-yaml's node reader, between its `open` and `close` events. */
interface Attempt {
  open: number;
  children: Read[];
}

interface Read {
  open: number;
  node: YamlNode;
  result: unknown;
}

const emptyAt = (offset: number): ScalarNode => ({
  type: 'scalar',
  text: '',
  style: 'plain',
  start: offset,
  end: offset,
});

export const isEmpty = (node: YamlNode): boolean => node.start === node.end;

class TreeBuilder {
  private readonly attempts: Attempt[] = [{ open: 0, children: [] }];
  private readonly anchors = new Map<string, YamlNode>();
  private readonly text: string;
  private readonly base: number;

  constructor(text: string, base: number) {
    this.text = text;
    this.base = base;
  }

  /** Set once the top node has been read whole. */
  get root(): YamlNode | undefined {
    return this.attempts[0]?.children[0]?.node;
  }

  listen(event: 'open' | 'close', state: State): void {
    const position = this.base + Math.min(state.position, this.text.length);
    if (event === 'open') {
      this.attempts.push({ open: position, children: [] });
      return;
    }
    const attempt = this.attempts.pop();
    if (!attempt) return;
    const node = this.nodeOf(attempt, position, state);
    if (node.type === 'scalar' && state.tag && state.tag !== '?') node.tag = state.tag;
    if (state.anchor !== null) this.anchors.set(this.anchorName(state.anchor, attempt), node);
    this.attempts.at(-1)?.children.push({ open: attempt.open, node, result: state.result });
  }

  /** go-yaml takes fewer characters than js-yaml. It ends a name at some of the others, and reads on from there. */
  private anchorName(name: string, { open }: Attempt): string {
    if (/^[\w-]+(?:$|[?:%@`])/.test(name)) return name;
    throw new YamlFault(
      this.base + this.text.indexOf(`&${name}`, open - this.base),
      'A word that starts with & is an anchor, whose name can have only letters, digits, "-" and "_".',
      'Rename the anchor, or put the value in quotes if it is meant as text.',
    );
  }

  private charAt(offset: number): string {
    return this.text.charAt(offset - this.base);
  }

  private skip(pattern: RegExp, offset: number): number {
    pattern.lastIndex = offset - this.base;
    return pattern.test(this.text) ? this.base + pattern.lastIndex : offset;
  }

  private afterBlanks(offset: number): number {
    let at = offset;
    for (let next = this.skip(BLANKS, at); next > at; next = this.skip(BLANKS, at)) at = next;
    return at;
  }

  private nodeOf({ open, children }: Attempt, close: number, state: State): YamlNode {
    // In block context js-yaml first reads a node as if it were a key, and keeps it when no colon follows.
    const [first] = children;
    if (first && children.length === 1 && first.result === state.result && !isEmpty(first.node)) return first.node;

    let start = this.afterBlanks(open);
    if (state.anchor !== null) start = this.afterBlanks(this.skip(PROPERTY, start));
    if (state.tag !== null && state.tag !== '?') start = this.afterBlanks(this.skip(PROPERTY, start));

    if (state.kind === 'mapping') return this.mapOf(children, start, close);
    if (state.kind === 'sequence') return this.listOf(children, start, close);
    if (start >= close || state.result === null)
      return this.charAt(start) === '*' && start < close ? this.aliasAt(start) : emptyAt(open);
    if (this.charAt(start) === '*') return this.aliasAt(start);
    let end = close;
    while (end > start && ' \t\r\n'.includes(this.charAt(end - 1))) end--;
    return { type: 'scalar', text: String(state.result), style: STYLES[this.charAt(start)] ?? 'plain', start, end };
  }

  private aliasAt(start: number): AliasNode {
    const end = this.skip(ALIAS, start);
    const target = this.anchors.get(this.text.slice(start + 1 - this.base, end - this.base));
    if (!target) throw new YamlFault(start, 'This alias lies inside the value that it names.', 'Remove the cycle.');
    return { type: 'alias', target, start, end };
  }

  /** Pairs nodes up by the colons between them; a node with no colon after it has no value. */
  private pairsOf(children: readonly Read[]): { key: YamlNode; value?: YamlNode }[] {
    const pairs: { key: YamlNode; value?: YamlNode }[] = [];
    for (const { node, open } of children) {
      const last = pairs.at(-1);
      const colon = last && !last.value ? this.afterBlanks(last.key.end) : open;
      if (last && colon < open && this.charAt(colon) === ':') last.value = node;
      else pairs.push({ key: node });
    }
    return pairs;
  }

  private mapOf(children: readonly Read[], start: number, close: number): MapNode {
    const entries = this.pairsOf(children)
      .filter(({ key, value }) => value || !isEmpty(key))
      .map(({ key, value }) => ({ key, value: value ?? emptyAt(key.end) }));
    const flow = this.charAt(start) === '{' && entries[0]?.key.start !== start;
    return { type: 'map', flow, entries, start, end: flow ? close : (entries.at(-1)?.value.end ?? close) };
  }

  private listOf(children: readonly Read[], start: number, close: number): ListNode {
    if (this.charAt(start) === '[') {
      const items = this.pairsOf(children).map(
        ({ key, value }): YamlNode =>
          value ? { type: 'map', flow: true, entries: [{ key, value }], start: key.start, end: value.end } : key,
      );
      return { type: 'list', flow: true, items, start, end: close };
    }
    // A bare dash gives no event, so follow the dashes.
    const items: YamlNode[] = [];
    let next = 0;
    for (
      let dash = start;
      dash < close && this.charAt(dash) === '-';
      dash = this.afterBlanks(items.at(-1)?.end ?? close)
    ) {
      const child = children[next];
      const written = child !== undefined && child.open <= this.afterBlanks(dash + 1);
      items.push(written && !isEmpty(child.node) ? child.node : emptyAt(dash + 1));
      if (written) next++;
    }
    // An item that is only an anchor or a tag stops the walk above.
    for (const { node } of children.slice(next)) items.push(node);
    return { type: 'list', flow: false, items, start, end: items.at(-1)?.end ?? close };
  }
}

/**
 * Parses the one document in `text`, which starts at offset `base` of its file. Where a `{ }` map is followed by
 * more, as in a stream of JSON objects, the tree covers just that map.
 */
export function parseTree(text: string, base: number): YamlNode {
  const builder = new TreeBuilder(text, base);
  try {
    listenToParser(text, MAX_NESTING + 2, (event, state) => builder.listen(event, state));
  } catch (error) {
    if (!(error instanceof library('js-yaml').YAMLException)) throw error;
    const { root } = builder;
    if (
      root?.type === 'map' &&
      root.flow &&
      text
        .slice(root.end - base)
        .trimStart()
        .startsWith('{')
    )
      return root;
    const offset = base + Math.min(error.mark?.position ?? 0, text.trimEnd().length);
    throw error.reason.startsWith('nesting exceeded')
      ? tooDeep(offset)
      : (pastedFault(text, base, offset) ?? explainFault(offset, error.reason));
  }
  return builder.root ?? emptyAt(base);
}

export function childrenOf(node: YamlNode): YamlNode[] {
  if (node.type === 'map') return node.entries.flatMap(({ key, value }) => [key, value]);
  return node.type === 'list' ? node.items : [];
}

export const unalias = (node: YamlNode): Exclude<YamlNode, AliasNode> =>
  node.type === 'alias' ? unalias(node.target) : node;
