import { lastIndexUpTo } from '../../core/collections.ts';
import type { Path } from '../../core/json.ts';
import { childrenOf, isEmpty, unalias, type YamlNode } from './syntax-tree.ts';
import { entriesOf } from './values.ts';

export interface Located {
  node: YamlNode;
  key?: YamlNode;
  /** False where the path leads nowhere and this is its nearest parent. */
  exact: boolean;
}

export function nodeAt(root: YamlNode, path: Path): Located {
  let found: Located = { node: root, exact: true };
  for (const step of path) {
    const parent = unalias(found.node);
    const entry = parent.type === 'map' && typeof step === 'string' ? entriesOf(parent).entries.get(step) : undefined;
    const node = parent.type === 'list' && typeof step === 'number' ? parent.items[step] : entry?.value;
    if (!node) return { ...found, exact: false };
    found = { node, key: entry?.key, exact: true };
  }
  return found;
}

/** The node that a finding about `path` should point at. */
export function nodeToMark(root: YamlNode, path: Path, part: 'value' | 'key'): YamlNode {
  const { node, key, exact } = nodeAt(root, path);
  return key && (part === 'key' || !exact || isEmpty(node)) ? key : node;
}

/** The path to the value that is written at exactly this range, not counting aliases of it. */
export function pathOfRange(node: YamlNode, range: { start: number; end: number }): Path | undefined {
  if (node.start === range.start && node.end === range.end) return [];
  const index = node.type === 'list' ? lastIndexUpTo(node.items, range.start, ({ start }) => start) : 0;
  const children: [string | number, YamlNode][] =
    node.type === 'map'
      ? [...entriesOf(node).entries].map(([name, { value }]) => [name, value])
      : childrenOf(node)
          .slice(index, index + 1)
          .map((item) => [index, item]);
  const [step, child] = children.find(([, { start, end }]) => start <= range.start && range.end <= end) ?? [];
  const rest = child && pathOfRange(child, range);
  return step !== undefined && rest ? [step, ...rest] : undefined;
}
