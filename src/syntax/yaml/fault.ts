/** Why a document cannot be read. Messages never repeat the document's text, which may be a secret. */
export class YamlFault extends Error {
  readonly offset: number;
  readonly help: string;

  constructor(offset: number, message: string, help: string) {
    super(message);
    this.offset = offset;
    this.help = help;
  }
}

const QUOTE_IT = 'Put the value in quotes if it is meant as text.';

const EXPLANATIONS: readonly (readonly [reason: RegExp, message: string, help: string])[] = [
  [/^tab characters/, 'A tab is used for indentation.', 'Indent with spaces.'],
  [
    /^bad indentation/,
    'This does not fit the lines above it.',
    'Line it up with its siblings. Quote a value that holds ": " or starts with @, `, % or *.',
  ],
  [
    /^can not read|^incomplete explicit/,
    'A "key: value" pair is expected here.',
    'Check this line and the one above for a missing colon, or a missing space after one.',
  ],
  [/^unidentified alias/, 'This alias names no anchor.', `Define the anchor above it. ${QUOTE_IT}`],
  [/alias node|anchor node/, 'An anchor or alias is malformed.', QUOTE_IT],
  [
    /^unknown escape|hexadecimal/,
    'This backslash escape does not exist.',
    'Double the backslash, or use single quotes.',
  ],
  [/quoted scalar$/, 'A quote is never closed.', 'Add the closing quote.'],
  [/flow collection$/, 'A bracket or brace is never closed.', 'Add the closing ] or }.'],
  [
    /^missed comma|^expected the node content/,
    'A comma is missing or misplaced inside [ ] or { }.',
    `Separate the entries with single commas. ${QUOTE_IT}`,
  ],
  [
    /^end of the stream/,
    'This text belongs to nothing above it.',
    'Check its indentation, or start a new document with ---.',
  ],
  [/\btag\b/, 'A tag (a word that starts with !) is malformed.', QUOTE_IT],
];

/** What comes along when text is pasted from a web page, and makes the parser stumble a little further on. */
const PASTED: readonly (readonly [sign: RegExp, message: string, help: string])[] = [
  [/^ *```/m, 'This is a Markdown code fence.', 'Remove it, and its twin at the other end.'],
  [
    /(?<=^ {0,200}|[:-])\u00a0/m,
    'A no-break space stands here, which YAML does not take for a space.',
    'Type an ordinary space.',
  ],
];

/** Such a leftover on the line that has the fault, or the one above. `text` starts at offset `base`. */
export function pastedFault(text: string, base: number, offset: number): YamlFault | undefined {
  const lineEnd = text.indexOf('\n', offset - base);
  const read = lineEnd < 0 ? text : text.slice(0, lineEnd);
  // Further up, it may be part of a string.
  const from = Math.max(read.lastIndexOf('\n', read.lastIndexOf('\n') - 1), 0);
  for (const [sign, message, help] of PASTED) {
    const index = read.slice(from).search(sign);
    if (index >= 0) return new YamlFault(base + from + index, message, help);
  }
  return undefined;
}

/** Puts js-yaml's reason, which is terse and may quote the input, into words that say what to do. */
export function explainFault(offset: number, reason: string): YamlFault {
  const [, message, help] = EXPLANATIONS.find(([pattern]) => pattern.test(reason)) ?? [];
  return new YamlFault(
    offset,
    message ?? `This is not valid YAML: ${reason.replace(/\s*["<].*/s, '')}.`,
    help ?? 'Correct the syntax.',
  );
}
