// A unit's text as Ignition's parser reads it, which is stricter than systemd. It counts bytes, not characters.

const LONGEST_LINE = 2048;
const BUFFER = 4096;

/** Go's white space, in UTF-8. */
const SPACE = String.raw`[\t-\r ]|\xc2[\x85\xa0]|\xe1\x9a\x80|\xe2\x80[\x80-\x8a\xa8\xa9\xaf]|\xe2\x81\x9f|\xe3\x80\x80`;
const ONE_SPACE = new RegExp(`^(?:${SPACE})`);
const SPACES = new RegExp(SPACE, 'g');

export interface UnitFault {
  line: number;
  type: 'stray-line' | 'broken-continuation' | 'open-header' | 'after-header' | 'too-long';
}

type Step = 'preamble' | 'section' | 'header' | 'header-end' | 'comment' | 'name' | 'value';

class UnitReader {
  private readonly bytes: string;
  private at = 0;
  /** The parser sees a long line only where it lies within what has been buffered. */
  private buffered = 0;
  private inSection = false;

  constructor(text: string) {
    this.bytes = Buffer.from(text).toString('latin1');
  }

  firstFault(): UnitFault | undefined {
    let next: Step | UnitFault | undefined = 'preamble';
    while (typeof next === 'string') next = this.isAtLongLine() ? this.fault('too-long') : this.take(next);
    return next;
  }

  private isAtLongLine(): boolean {
    const { bytes, at, buffered } = this;
    return buffered - at >= LONGEST_LINE && !/[\r\n]/.test(bytes.slice(at, at + LONGEST_LINE));
  }

  private fault(type: UnitFault['type'], at = this.at): UnitFault {
    return { type, line: this.bytes.slice(0, at).split('\n').length };
  }

  private fill(from: number): void {
    this.buffered = Math.min(this.bytes.length, from + BUFFER);
  }

  private byte(): string {
    if (this.at >= this.buffered) this.fill(this.at);
    return this.bytes.charAt(this.at++);
  }

  /** Up to a delimiter, or else to the end. */
  private upTo(delimiter: string): string {
    const [start, found] = [this.at, this.bytes.indexOf(delimiter, this.at)];
    const end = found < 0 ? this.bytes.length : found + 1;
    for (let from = start; this.buffered < end; from = this.buffered) this.fill(from);
    this.at = end;
    return this.bytes.slice(start, end);
  }

  /** A carriage return before the line feed stays, and so hides a backslash. */
  private restOfLine(): string {
    return this.upTo('\n').replace(/[\r\n]$/, '');
  }

  private betweenEntries(): Step | undefined {
    const space = ONE_SPACE.exec(this.bytes.slice(this.at, this.at + 3))?.[0];
    const first = this.byte();
    if (first === '') return undefined;
    if (first === '[') return 'header';
    if (first === '#' || first === ';') return 'comment';
    if (!this.inSection) return 'preamble';
    this.at += (space?.length ?? 0) - 1;
    return space ? 'section' : 'name';
  }

  private name(): Step | UnitFault {
    const start = this.at;
    let last = this.byte();
    while (!['', '=', '\r', '\n'].includes(last)) last = this.byte();
    if (last === '=') return 'value';
    const before = this.bytes.slice(Math.max(0, start - 200), start);
    return this.fault(/\\[ \t\r]+\n[ \t]*$/.test(before) ? 'broken-continuation' : 'stray-line', start);
  }

  private take(step: Step): Step | UnitFault | undefined {
    const start = this.at;
    switch (step) {
      case 'header':
        return this.upTo(']').endsWith(']') ? 'header-end' : this.fault('open-header', start);
      case 'header-end':
        this.inSection = true;
        return this.restOfLine().replace(SPACES, '') ? this.fault('after-header', start) : 'section';
      case 'comment':
        while (/\\ ?$/.test(this.restOfLine()));
        return this.inSection ? 'section' : 'preamble';
      case 'name':
        return this.name();
      case 'value':
        return this.restOfLine().endsWith('\\') ? 'value' : 'section';
      default:
        return this.betweenEntries();
    }
  }
}

export const unitFault = (text: string): UnitFault | undefined => new UnitReader(text).firstFault();
