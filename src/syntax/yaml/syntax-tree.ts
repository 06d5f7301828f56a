// A document as a tree with ranges. Both readers make the same one.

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

export const emptyAt = (offset: number): ScalarNode => ({
  type: 'scalar',
  text: '',
  style: 'plain',
  start: offset,
  end: offset,
});

export const isEmpty = (node: YamlNode): boolean => node.start === node.end;

export function childrenOf(node: YamlNode): YamlNode[] {
  if (node.type === 'map') return node.entries.flatMap(({ key, value }) => [key, value]);
  return node.type === 'list' ? node.items : [];
}

export const unalias = (node: YamlNode): Exclude<YamlNode, AliasNode> =>
  node.type === 'alias' ? unalias(node.target) : node;
