// What the quick reader makes of a document: its value, or, once a finding points into it, its tree.
import { type Json, type JsonObject, setOwn } from '../../core/json.ts';
import { giveUp } from './quick-scalars.ts';
import { resolvePlain } from './scalars.ts';
import type { ListNode, MapNode, ScalarStyle, YamlNode } from './syntax-tree.ts';

export interface Maker<Node, AMap extends Node, AList extends Node> {
  /** Turns an offset in the text that is read into one in its file. */
  readonly offsetOf: (at: number) => number;
  plain(text: string, start: number, end: number): Node;
  text(text: string, style: ScalarStyle, start: number, end: number): Node;
  map(start: number, flow: boolean): AMap;
  set(map: AMap, key: Node, value: Node): void;
  list(start: number, flow: boolean): AList;
  add(list: AList, item: Node): void;
  /** At the closing bracket. */
  closed(node: AMap | AList, end: number): Node;
}

export class ValueMaker implements Maker<Json, JsonObject, Json[]> {
  readonly offsetOf: (at: number) => number;

  constructor(offsetOf: (at: number) => number) {
    this.offsetOf = offsetOf;
  }

  plain(text: string): Json {
    const value = resolvePlain(text);
    return value === '<<' || (typeof value === 'number' && !Number.isFinite(value)) ? giveUp() : value;
  }

  text(text: string): Json {
    return text;
  }

  map(): JsonObject {
    return {};
  }

  set(map: JsonObject, key: Json, value: Json): void {
    const name = String(key ?? giveUp());
    if (Object.hasOwn(map, name)) giveUp();
    setOwn(map, name, value);
  }

  list(): Json[] {
    return [];
  }

  add(list: Json[], item: Json): void {
    list.push(item);
  }

  closed(node: Json): Json {
    return node;
  }
}

/** Only for a document whose value has been made, since it refuses nothing. */
export class TreeMaker implements Maker<YamlNode, MapNode, ListNode> {
  readonly offsetOf: (at: number) => number;

  constructor(offsetOf: (at: number) => number) {
    this.offsetOf = offsetOf;
  }

  plain(text: string, start: number, end: number): YamlNode {
    return this.text(text, 'plain', start, end);
  }

  text(text: string, style: ScalarStyle, start: number, end: number): YamlNode {
    return { type: 'scalar', text, style, start: this.offsetOf(start), end: this.offsetOf(end) };
  }

  map(start: number, flow: boolean): MapNode {
    return { type: 'map', flow, entries: [], start: this.offsetOf(start), end: 0 };
  }

  set(map: MapNode, key: YamlNode, value: YamlNode): void {
    map.entries.push({ key, value });
    map.end = value.end;
  }

  list(start: number, flow: boolean): ListNode {
    return { type: 'list', flow, items: [], start: this.offsetOf(start), end: 0 };
  }

  add(list: ListNode, item: YamlNode): void {
    list.items.push(item);
    list.end = item.end;
  }

  closed(node: YamlNode, end: number): YamlNode {
    node.end = this.offsetOf(end);
    return node;
  }
}
