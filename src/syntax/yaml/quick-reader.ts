// Reads the YAML that nearly all manifests are written in, several times faster than the yaml package. It gives up on all else:
// anchors, tags, repeated keys and anything malformed. So it never has to explain a fault.
import { MAX_EXPANDED_NODES, tooManyNodes } from './limits.ts';
import type { Maker } from './makers.ts';
import { blockText, countOf, foldedBreaks, GrowingText, giveUp, NotPlain, quotedText } from './quick-scalars.ts';

const [LINE_FEED, SPACE, QUOTE, HASH, APOSTROPHE, COMMA, DASH, COLON] = [10, 32, 34, 35, 39, 44, 45, 58];
const [FOLDED, QUESTION, OPEN_LIST, CLOSE_LIST, OPEN_MAP, LITERAL, CLOSE_MAP] = [62, 63, 91, 93, 123, 124, 125];

const RARE_CHARACTER = /[^\t\n\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe]/;
const BLOCK_HEADER = /[|>]([-+]?)(?: +#.*| *)\n/y;
const AFTER_PLAIN = /\n|:(?=[ \n])| (?=#)/g;
const AFTER_PLAIN_IN_FLOW = /[\n?,[\]{}]|:(?=[ \n])| (?=#)/g;
const INDICATORS = new Set(Buffer.from(',[]{}#&*!|>%@`'));
const DEEPEST = 100;

const isBlank = (code: number): boolean => code === SPACE || code === LINE_FEED;

class QuickReader<Node, MapNode extends Node, ListNode extends Node> {
  /** Ends with a line feed, which stops every scan. */
  private readonly text: string;
  private readonly make: Maker<Node, MapNode, ListNode>;
  private at = 0;
  /** Of the text at `at`, once a line has been finished; -1 at the end. */
  private column = 0;
  private nodesLeft = MAX_EXPANDED_NODES;
  /** A tab is ordinary text in a block scalar, and needs care anywhere else. */
  private tabsInBlocks = 0;

  constructor(text: string, make: Maker<Node, MapNode, ListNode>) {
    this.text = text.endsWith('\n') ? text : `${text}\n`;
    this.make = make;
  }

  document(): Node {
    this.nextContent(0);
    if (this.column === 0 && this.text.startsWith('---', this.at) && isBlank(this.text.charCodeAt(this.at + 3)))
      this.finishLine(this.at + 3);
    const root = this.column < 0 ? giveUp() : this.node(-1, 0);
    return this.column < 0 && this.tabsInBlocks === countOf('\t', this.text) ? root : giveUp();
  }

  private afterSpaces(from: number): number {
    let at = from;
    while (this.text.charCodeAt(at) === SPACE) at++;
    return at;
  }

  /** Moves from the start of a line to the first text that is no comment. */
  private nextContent(from: number): void {
    const { text } = this;
    for (let line = from; line < text.length; ) {
      const at = this.afterSpaces(line);
      const code = text.charCodeAt(at);
      if (code !== LINE_FEED && code !== HASH) {
        this.at = at;
        this.column = at - line;
        return;
      }
      line = text.indexOf('\n', at) + 1;
    }
    this.at = text.length - 1;
    this.column = -1;
  }

  /** Only a comment may follow on this line. */
  private finishLine(from: number): void {
    const at = this.afterSpaces(from);
    const code = this.text.charCodeAt(at);
    if (code === LINE_FEED) this.nextContent(at + 1);
    else this.nextContent(code === HASH && at > from ? this.text.indexOf('\n', at) + 1 : giveUp());
  }

  private isDashAt(at: number): boolean {
    return this.text.charCodeAt(at) === DASH && isBlank(this.text.charCodeAt(at + 1));
  }

  private count(depth: number): void {
    if (--this.nodesLeft < 0) throw tooManyNodes(this.make.offsetOf(0));
    if (depth > DEEPEST) giveUp();
  }

  /** The end of the unquoted text on one line, without trailing spaces. */
  private plainEnd(start: number, inFlow: boolean): number {
    const { text } = this;
    const stop = inFlow ? AFTER_PLAIN_IN_FLOW : AFTER_PLAIN;
    stop.lastIndex = start;
    stop.test(text);
    let end = stop.lastIndex - 1;
    if (inFlow && text.charCodeAt(end - 1) === COLON) giveUp();
    while (end > start && text.charCodeAt(end - 1) === SPACE) end--;
    return end;
  }

  private quotedEnd(start: number, quote: number): number {
    const { text } = this;
    for (let at = start + 1; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (quote === QUOTE ? code === 0x5c : code === quote && text.charCodeAt(at + 1) === quote) at++;
      else if (code === quote) return at + 1;
    }
    return giveUp();
  }

  /** Of a quoted scalar, or of the first line of an unquoted one. */
  private scalarEnd(start: number, inFlow: boolean): number {
    const { text } = this;
    const code = text.charCodeAt(start);
    if (code === QUOTE || code === APOSTROPHE) return this.quotedEnd(start, code);
    if (INDICATORS.has(code)) giveUp();
    const end = this.plainEnd(start, inFlow);
    // These start a text only where more follows at once.
    const isSign = code === DASH || code === COLON || code === QUESTION;
    return isSign && (end <= start + 1 || text.charCodeAt(start + 1) === SPACE || (inFlow && code !== DASH))
      ? giveUp()
      : end;
  }

  private scalar(start: number, end: number): Node {
    const code = this.text.charCodeAt(start);
    if (code !== QUOTE && code !== APOSTROPHE) return this.make.plain(this.text.slice(start, end), start, end);
    const style = code === QUOTE ? 'double-quoted' : 'single-quoted';
    return this.make.text(quotedText(this.text.slice(start + 1, end - 1), style), style, start, end);
  }

  private key(start: number, end: number): Node {
    const code = this.text.charCodeAt(start);
    if ((code === QUOTE || code === APOSTROPHE) && this.text.slice(start, end).includes('\n')) giveUp();
    return this.scalar(start, end);
  }

  /** Just after the colon that makes a key of the scalar before it, or 0. */
  private afterColon(keyEnd: number): number {
    const at = this.afterSpaces(keyEnd);
    return this.text.charCodeAt(at) === COLON && isBlank(this.text.charCodeAt(at + 1)) ? at + 1 : 0;
  }

  /** A node that starts a line or follows a dash, and so may be a list or a map. `outer` is its parent's column. */
  private node(outer: number, depth: number): Node {
    const { at } = this;
    const code = this.text.charCodeAt(at);
    if (this.isDashAt(at)) return this.list(depth);
    if (code === OPEN_LIST || code === OPEN_MAP) return this.value(at, outer, depth);
    const isBlockText = code === LITERAL || code === FOLDED;
    if (!isBlockText && this.afterColon(this.scalarEnd(at, false)) > 0) return this.map(depth);
    return outer < 0 ? giveUp() : this.value(at, outer, depth);
  }

  /** What follows a key's colon or an item's dash, where that is on later lines or nowhere. */
  private below(from: number, outer: number, depth: number, ofKey: boolean): Node {
    this.finishLine(from);
    if (this.column > outer) return this.node(outer, depth);
    if (ofKey && this.column === outer && this.isDashAt(this.at)) return this.list(depth);
    this.count(depth);
    return this.make.plain('', from, from);
  }

  private endsLine(at: number): boolean {
    const code = this.text.charCodeAt(at);
    return code === LINE_FEED || code === HASH;
  }

  private map(depth: number): Node {
    this.count(depth);
    const { column, make } = this;
    const map = make.map(this.at, false);
    do {
      const keyEnd = this.scalarEnd(this.at, false);
      const key = this.key(this.at, keyEnd);
      const from = this.afterColon(keyEnd) || giveUp();
      const start = this.afterSpaces(from);
      const value = this.endsLine(start)
        ? this.below(from, column, depth + 1, true)
        : this.value(start, column, depth + 1);
      make.set(map, key, value);
    } while (this.column === column);
    return this.column > column ? giveUp() : map;
  }

  private list(depth: number): Node {
    this.count(depth);
    const { column, make } = this;
    const list = make.list(this.at, false);
    do {
      const dash = this.at;
      this.at = this.afterSpaces(dash + 1);
      this.column = column + this.at - dash;
      make.add(
        list,
        this.endsLine(this.at) ? this.below(dash + 1, column, depth + 1, false) : this.node(column, depth + 1),
      );
    } while (this.column === column && this.isDashAt(this.at));
    return this.column > column ? giveUp() : list;
  }

  /** A scalar or a bracketed collection, with the rest of its last line. */
  private value(start: number, outer: number, depth: number): Node {
    const code = this.text.charCodeAt(start);
    if (code === OPEN_LIST || code === OPEN_MAP || code === QUOTE || code === APOSTROPHE) {
      const node = this.flowNode(start, depth);
      this.finishLine(this.at);
      return node;
    }
    this.count(depth);
    if (code === LITERAL || code === FOLDED) return this.blockScalar(start, outer);
    const end = this.scalarEnd(start, false);
    this.finishLine(end);
    return this.column > outer ? this.foldedPlain(start, end, outer) : this.scalar(start, end);
  }

  private foldedPlain(start: number, firstEnd: number, outer: number): Node {
    const text = new GrowingText();
    text.add('', this.text.slice(start, firstEnd));
    let end = firstEnd;
    while (this.column > outer) {
      const [from, gap] = [this.at, this.text.slice(end, this.at)];
      if (gap.includes('#')) giveUp();
      end = this.plainEnd(from, false);
      text.add(foldedBreaks(countOf('\n', gap)), this.text.slice(from, end));
      this.finishLine(end);
    }
    return this.make.plain(text.whole, start, end);
  }

  private blockScalar(start: number, outer: number): Node {
    BLOCK_HEADER.lastIndex = start;
    const chomping = BLOCK_HEADER.exec(this.text)?.[1] ?? giveUp();
    const folded = this.text.charCodeAt(start) === FOLDED;
    const { text, end, next } = blockText(this.text, BLOCK_HEADER.lastIndex, outer, folded, chomping);
    const body = this.text.slice(BLOCK_HEADER.lastIndex, next);
    if (body.includes('\t') && /^[ \n]*\t/.test(body)) giveUp();
    this.tabsInBlocks += countOf('\t', body);
    this.nextContent(next);
    return this.make.text(text, 'block', start, end);
  }

  /** Moves over all white space and comments between brackets. */
  private nextInFlow(from: number): number {
    const { text } = this;
    for (let at = from; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === HASH) at = at > from ? text.indexOf('\n', at) : giveUp();
      else if (!isBlank(code)) return at;
    }
    return giveUp();
  }

  /** Leaves `at` just after the node. */
  private flowNode(start: number, depth: number): Node {
    this.count(depth);
    const { text, make } = this;
    const code = text.charCodeAt(start);
    if (code !== OPEN_LIST && code !== OPEN_MAP) {
      this.at = this.scalarEnd(start, true);
      return this.scalar(start, this.at);
    }
    const map = code === OPEN_MAP ? make.map(start, true) : undefined;
    const list = map ? undefined : make.list(start, true);
    const closer = map ? CLOSE_MAP : CLOSE_LIST;
    let at = this.nextInFlow(start + 1);
    while (text.charCodeAt(at) !== closer) {
      if (map) this.flowEntry(map, at, depth + 1);
      else if (list) make.add(list, this.flowNode(at, depth + 1));
      at = this.nextInFlow(this.at);
      if (text.charCodeAt(at) === COMMA) at = this.nextInFlow(at + 1);
      else if (text.charCodeAt(at) !== closer) giveUp();
    }
    this.at = at + 1;
    return make.closed(map ?? list ?? giveUp(), this.at);
  }

  private flowEntry(map: MapNode, start: number, depth: number): void {
    const end = this.scalarEnd(start, true);
    const colon = this.afterSpaces(end);
    if (this.text.charCodeAt(colon) !== COLON) giveUp();
    this.make.set(map, this.key(start, end), this.flowNode(this.nextInFlow(colon + 1), depth));
  }
}

/** The one document in `text`, which must be a map or a list, or undefined where the yaml package has to read it. */
export function readQuickly<Node, MapNode extends Node, ListNode extends Node>(
  text: string,
  make: Maker<Node, MapNode, ListNode>,
): Node | undefined {
  if (RARE_CHARACTER.test(text)) return undefined;
  try {
    return new QuickReader(text, make).document();
  } catch (error) {
    if (error === NotPlain) return undefined;
    throw error;
  }
}
