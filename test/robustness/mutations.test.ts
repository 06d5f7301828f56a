// Feeds damaged copies of every rule's examples to every reader and rule. PREFLINT_FUZZ=RUNS:SEED makes a longer round.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULES } from '../../src/apps/check.ts';
import { decodeSource } from '../../src/core/source-file.ts';
import { UsageError } from '../../src/index.ts';
import { FORMATS } from '../../src/report/formats.ts';
import { readDocuments } from '../../src/syntax/yaml/documents.ts';
import { toYaml } from '../../src/syntax/yaml/write.ts';
import { checkFiles } from '../support/check.ts';

const [numRuns = 400, seed = 1] = process.env.PREFLINT_FUZZ?.split(':').map(Number) ?? [];
const timeout = 120_000 + numRuns * 200;

const examples = (await RULES.all())
  .flatMap((rule) => Object.values(rule.examples()))
  .map((example) => (typeof example === 'string' ? { files: { 'manifest.yaml': example } } : example));

const ODD_VALUES = [
  null,
  '',
  ' ',
  0,
  -1,
  1.5,
  1e30,
  true,
  [],
  [null],
  [[]],
  [{}],
  {},
  { __proto__: null, constructor: 1 },
  '__proto__',
  'constructor',
  '*',
  '::',
  '/',
  '%',
  '10.0.0.0/99',
  '${X}',
  '\x1b[2J',
  'é😀',
  'x'.repeat(5000),
];
const ODD_BYTES = [
  '\0',
  '\t',
  '\n',
  '\r',
  '---\n',
  '...\n',
  ': ',
  '- ',
  '"',
  "'",
  '[',
  '{',
  '}',
  '&a ',
  '*a',
  '!x ',
  '<<: ',
  '|',
  '#',
  '\\',
  '${',
  '{{',
  '\ufeff',
]
  .map((text) => Buffer.from(text))
  .concat(Buffer.from([0xff]));

const pick = (list, number) => list[number % list.length];

function slotsOf(value) {
  return value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
    : [];
}

function withOddValue(content, where, what) {
  const values = readDocuments(decodeSource('a.yaml', Buffer.from(content))).map(({ value }) => value);
  const slots = slotsOf(values);
  const [holder, key] = pick(slots, where);
  const [donor, donorKey] = pick(slots, what);
  if (what % 7 === 0 && !Array.isArray(holder)) delete holder[key];
  else holder[key] = structuredClone(what % 7 === 1 ? donor[donorKey] : pick(ODD_VALUES, what));
  return values.map((value) => toYaml(value)).join('---\n');
}

function withOddBytes(content, where, what) {
  const bytes = Buffer.from(content);
  const offset = where % (bytes.length + 1);
  return Buffer.concat([bytes.subarray(0, offset), pick(ODD_BYTES, what), bytes.subarray(offset + (what % 5))]);
}

function expectInside({ file, line, column, endLine, endColumn }, files) {
  const lines = decodeSource(file, Buffer.from(files[file] ?? '')).text.split(/\r\n?|\n/);
  const isInside = (row, offset) =>
    row >= 1 && row <= lines.length && offset >= 1 && offset <= lines[row - 1].length + 1;
  const isForward = endLine > line || (endLine === line && endColumn >= column);
  expect(
    isInside(line, column) && isInside(endLine, endColumn) && isForward,
    `${file}:${line}:${column}-${endLine}:${endColumn}`,
  ).toBe(true);
}

test.each([
  ['values', withOddValue],
  ['bytes', withOddBytes],
])('mutated %s: no crash, every range inside its file, the same output twice', { timeout }, async (_, mutate) => {
  const number = fc.noBias(fc.nat());
  const property = fc.asyncProperty(
    number,
    fc.array(fc.tuple(number, number, number), { minLength: 1, maxLength: 3 }),
    async (which, mutations) => {
      const example = pick(examples, which);
      const files = { ...example.files };
      for (const [file, where, what] of mutations) {
        const name = pick(Object.keys(files), file);
        files[name] = mutate(files[name], where, what);
      }
      const run = () =>
        checkFiles(files, { ...example.options, render: false, excerpts: true, changes: true }).catch((error) => {
          if (error instanceof UsageError) return undefined;
          throw new Error(
            `${error.message}\n${Object.entries(files)
              .map(([name, text]) => `# ${name}\n${text}`)
              .join('\n')
              .slice(0, 3000)}`,
            { cause: error },
          );
        });
      const result = await run();
      expect(await run()).toEqual(result);
      for (const finding of result?.findings ?? [])
        for (const place of [finding, ...finding.related]) expectInside(place, files);
      for (const load of result ? FORMATS.values() : [])
        expect(await (await load())(result, false, RULES)).not.toContain('\x1b');
    },
  );
  await fc.assert(property, { seed, numRuns, endOnFailure: true });
});
