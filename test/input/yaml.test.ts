import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeSource } from '../../src/core/source-file.ts';
import { readDocuments, readExactly } from '../../src/syntax/yaml/documents.ts';
import { readEmbedded } from '../../src/syntax/yaml/embedded.ts';
import { ValueMaker } from '../../src/syntax/yaml/makers.ts';
import { readQuickly } from '../../src/syntax/yaml/quick-reader.ts';
import { toYaml } from '../../src/syntax/yaml/write.ts';
import { corpusRows, hasShared } from '../support/outside.ts';

const read = (text) => readDocuments(decodeSource('/a.yaml', Buffer.from(text)));
const textOf = ({ file, start, end }) => file.text.slice(start, end);

describe('values', () => {
  test.each([
    ['[on, No, y, oN, "on"]', [true, false, true, 'oN', 'on']],
    [
      '[0755, 0o17, 09, 0x10, 2_000, 2e2, 4.20, 1.2.3, 10:20, 2030-01-02]',
      [493, 15, 9, 16, 2000, 200, 4.2, '1.2.3', '10:20', '2030-01-02'],
    ],
    ['{off: 1, 010: 2}', { false: 1, 8: 2 }],
    ['a: &x {p: 1, q: 1}\nb: {p: 2, <<: *x, q: 3}', { a: { p: 1, q: 1 }, b: { p: 1, q: 3 } }],
    ['- &s one\n- *s\n-\n- !!str 1\n- !Other 2\n- [k: v]', ['one', 'one', null, '1', '2', [{ k: 'v' }]]],
    ['k: 1\nk: 2', { k: 2 }],
    ['- &x\n  - a\n  -\n- b', [['a', null], 'b']],
    [
      'a: &x |# why\n  b\nc: [d, -]\ne: "f\\\'"\ng: {h:, i: j}',
      { a: 'b\n', c: ['d', '-'], e: "f'", g: { 'h:': null, i: 'j' } },
    ],
    ['a:\n  b: &x [1, # one\n2,\n  ]\n  c: "d\ne"', { a: { b: [1, 2], c: 'd e' } }],
    ['---\n\ufeffa: 1', { a: 1 }],
    ['a: &x |\n  -\t\nb: c\n  -\t\n', { a: '-\t\n', b: 'c -' }],
    ['---\t\na:\tb?c\nd: ["e?f", &g-1_ h]\ni: |\n  -\tj\n', { a: 'b?c', d: ['e?f', 'h'], i: '-\tj\n' }],
  ])('%j', (text, value) => {
    expect(read(text)[0].value).toEqual(value);
  });

  test('a __proto__ key is an ordinary key', () => {
    for (const text of ['__proto__: {a: 1}', '__proto__: &x {a: 1}'])
      expect(Object.keys(read(text)[0].value)).toEqual(['__proto__']);
  });

  test.each([
    'k: {{ v }}',
    'k: .inf',
    'k: &x [*x]',
    'k: "\\/"',
    'k: 1\n\t\nj: 2',
    'null: 1',
    '[a]: 1',
    'k: *nowhere',
    'k: \x07',
    'k: &a.b 1',
    'k: &cGFzcw==',
    'k:\n-\ta',
    '- - \ta',
    'k: [http://a/b?c=d]',
    'k: {a?b: 1}',
    'k: [a, :80]',
    'k: {a:[b]}',
    'k: |\n  \ta',
    'k: |\n  a\u2028b c',
    '# a\x85b c\nk: 1',
  ])('%j is refused', (text) => {
    expect(read(text)[0].fault).toBeDefined();
  });

  test('a fault costs only its own document', () => {
    expect(
      read('a: 1\n---\nb: [\n---\n# none\n---\nc: 3').map(({ value, fault }) => (fault ? 'fault' : value)),
    ).toEqual([{ a: 1 }, 'fault', null, { c: 3 }]);
  });

  test('a stream of JSON objects is several documents', () => {
    expect(read('{"a": 1}\n{"b": 2}\n').map(({ value }) => value)).toEqual([{ a: 1 }, { b: 2 }]);
  });

  test('a stream of maps that are not JSON is read up to its limit', () => {
    const faults = (count) => read('{a: 1}\n'.repeat(count)).map(({ fault }) => fault !== undefined);
    expect(faults(20)).toEqual(Array(20).fill(false));
    expect(faults(50_000)).toEqual([...Array(20).fill(false), true]);
  });

  test.skipIf(!hasShared)("agrees with every recorded answer of Kubernetes' reader", () => {
    const rows = corpusRows('yaml-dialect');
    const answers = rows.map(({ id, text, base64 }) => {
      const [{ value, fault }] = read(base64 ? Buffer.from(base64, 'base64') : text);
      return [id, fault ? 'error' : value];
    });
    expect(answers).toEqual(rows.map(({ id, json }) => [id, json === undefined ? 'error' : JSON.parse(json)]));
  });
});

describe('ranges', () => {
  const [document] = read(
    'top:  # why\r\n  list:\r\n  - &a "é"  # one\r\n  -\r\n  - {k: [x, y z]}\r\n  text: |\r\n    body\r\n  empty:\r\n  copy: *a\r\n',
  );

  test.each([
    [['top', 'list', 0], '"é"'],
    [['top', 'list', 2], '{k: [x, y z]}'],
    [['top', 'list', 2, 'k', 1], 'y z'],
    [['top', 'text'], '|\r\n    body'],
    [['top', 'empty'], 'empty'],
    [['top', 'copy'], '*a'],
    [['top', 'list', 9, 'missing'], 'list'],
  ])('%j is at %j', (path, text) => {
    expect(textOf(document.locate(path))).toBe(text);
  });

  test.each([
    'k: |\n  a: 1\n\n  b: [it, here]\n',
    'k: "a: \\"1\\"\\nb: [it,\\\n  \\ here]\\n"',
    "k: 'a: ''1''\n\n  b: [it, here]'",
  ])('maps a position inside %j', (text) => {
    const span = readEmbedded(read(text)[0], ['k'])[0].locate(['b', 1]);
    expect([span.start, textOf(span)]).toEqual([text.indexOf('here'), 'here']);
  });
});

describe('the two ways of reading', () => {
  const leaves = (value, path = []) =>
    value && typeof value === 'object'
      ? Object.entries(value).flatMap(([key, item]) =>
          leaves(item, [...path, Array.isArray(value) ? Number(key) : key]),
        )
      : [[path, value]];

  test('give the same value for any text', () => {
    const pieces = fc.constantFrom(
      ...'a|b|on|1|~|null|: |:|- |\n|\n  |\n    | |#|"|\'|[|]|{|}|,|&x |*x|!t |<<|? |>|\t|\\'.split('|'),
      '|',
    );
    const property = fc.property(fc.array(pieces, { maxLength: 14 }), (parts) => {
      const [first] = read(parts.join(''));
      const exact = readExactly(first.span);
      expect([exact.value, exact.fault?.message]).toEqual([first.value, first.fault?.message]);
    });
    fc.assert(property, { seed: 1, numRuns: 10_000 });
  });

  const both = (text) => {
    const [quick] = read(text);
    const exact = readExactly(quick.span);
    return [quick, exact].map((document) => [document.value, document.tree(), document.fault?.message]);
  };
  const isQuick = (text) => readQuickly(text, new ValueMaker(Number)) !== undefined;

  test.each([
    '# head\n---  # more\na:\n- b: 1  # why\n  c:\n\n-\n  - - x\n    - y\n"d e" : ~\n',
    'k: one\n  two\n\n  - three # end\nj:\n  four\n  five',
    'a: |\n  x\ty\n\n   z\n  # kept\n# not\nb: >-\n p\n q\n\n  r\n s\nc: |+\n t\n\n',
    `a: "x\\n\\u00e9\\\n  \\ y  \n\n z"\nb: 'it''s\n  so'`,
    '{"a": [1, {"b":null}, ], # note\n  c: {}, d: http://x:80/#y\n}',
  ])('give the same tree for %j, with either line end', (text) => {
    expect(isQuick(text)).toBe(true);
    for (const [quick, exact] of [both(text), both(text.replaceAll('\n', '\r\n'))]) expect(quick).toEqual(exact);
  });

  test('give the same tree for a damaged manifest', () => {
    const sound = ['pods', 'configuration', 'extensions'].flatMap((name) =>
      read(readFileSync(`test/fixtures/parity/${name}.yaml`)).map(({ span }) => textOf(span).slice(0, 900)),
    );
    const slip = fc.constantFrom('', ...' \n\t#:-"\'[]{},|>\\', ': ', '- ', '\n  ', ' #', '|\n', '>\n');
    let taken = 0;
    const property = fc.property(fc.constantFrom(...sound), fc.nat(900), fc.nat(3), slip, (text, at, cut, added) => {
      const damaged = text.slice(0, at + 5) + added + text.slice(at + 5 + cut);
      if (!isQuick(damaged)) return;
      taken++;
      const [quick, exact] = both(damaged);
      expect(quick).toEqual(exact);
    });
    fc.assert(property, { seed: 3, numRuns: 3000 });
    expect(taken).toBeGreaterThan(500);
  });

  test('put every scalar at text that reads as that scalar', () => {
    const property = fc.property(
      fc.dictionary(fc.stringMatching(/^k[a-z]$/), fc.jsonValue({ maxDepth: 3 })),
      fc.integer({ min: -1, max: 3 }),
      (value, flowLevel) => {
        const [document] = read(toYaml(value, flowLevel < 0 ? 'block' : 'flow'));
        for (const [path, leaf] of leaves(document.value).filter(([, one]) => one !== null))
          expect(read(`v: ${textOf(document.locate(path))}`)[0].value.v).toEqual(leaf);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 500 });
  });
});
