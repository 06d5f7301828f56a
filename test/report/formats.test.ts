import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULES } from '../../src/apps/check.ts';
import { progressLine } from '../../src/apps/cli/progress.ts';
import { FORMATS } from '../../src/report/formats.ts';
import { checkFiles } from '../support/check.ts';
import { folderWith, preflint } from '../support/cli.ts';

test('one run writes several formats', () => {
  const out = folderWith();
  const { status, stdout } = preflint([
    'examples/broken',
    '--format',
    'github',
    ...['sarif', 'junit', 'gitlab'].flatMap((name) => ['--format', `${name}=${join(out, name)}`]),
  ]);
  const read = (name) => readFileSync(join(out, name), 'utf8');
  expect(status).toBe(1);

  expect(stdout.match(/^::\w+/gm).slice(0, 4)).toEqual(['::error', '::error', '::error', '::warning']);
  expect(stdout).toContain(
    '::error file=examples/broken/manifests/tides-05-csv.yaml,line=9,endLine=9,col=16,endColumn=46,title=schema/type::spec.maintainers is',
  );

  const [{ tool, results }] = JSON.parse(read('sarif')).runs;
  const clash = results.find(({ ruleId }) => ruleId === 'service/node-port-clash');
  expect(tool.driver.rules[clash.ruleIndex]).toMatchObject({ id: clash.ruleId, help: { text: expect.any(String) } });
  expect(clash.locations[0].physicalLocation.region).toEqual({
    startLine: 12,
    startColumn: 15,
    endLine: 12,
    endColumn: 20,
  });
  expect(clash.message.text).toContain('](1)');

  expect(read('junit')).toMatch(/<testsuites name="preflint" tests="\d+" failures="4"/);
  expect(JSON.parse(read('gitlab'))).toContainEqual(
    expect.objectContaining({ check_name: 'schema/type', severity: 'critical' }),
  );
});

test.each([
  [['--format', 'json=a', '--format', 'sarif=./a'], 'Only one format can go to ./a'],
  [['--format', 'json=-', '--format', 'sarif=/dev/stdout'], 'Only one format can go to standard output'],
  [['--format', 'xml'], 'Give text, json'],
  [['--format', 'json', '--format', 'sarif'], 'Only one format can go to standard output'],
])('%j is refused', (flags, message) => {
  expect(preflint(['examples/mended', ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('no format leaks a secret or lets a name break out of its quoting', async () => {
  const hostile = fc
    .array(
      fc.constantFrom(
        '\n',
        '\r',
        '::error::',
        '##[x]',
        '%0A',
        ',',
        '"',
        '<b>',
        '&',
        ']]>',
        '\x1b[2J',
        '\u202e',
        '\ud800',
        '\\',
        ' ',
        'é',
      ),
      { minLength: 1, maxLength: 5 },
    )
    .map((parts) => parts.join(''));
  const property = fc.asyncProperty(hostile, hostile, async (name, tail) => {
    const secret = {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name },
      [name]: 1,
      data: { [name]: `zq9Hunter2${tail}` },
    };
    const result = await checkFiles({ [`${name}.json`]: JSON.stringify(secret) }, { excerpts: true });
    const reports = Object.fromEntries(
      await Promise.all(
        [...FORMATS].map(async ([format, load]) => [format, await (await load())(result, false, RULES)]),
      ),
    );
    for (const [format, report] of Object.entries(reports)) {
      expect(report).not.toMatch(/zq9Hunter2|##\[|[^\P{Cc}\n]|\u202e/u);
      expect(report.match(/^\s*::/gm) ?? []).toHaveLength(format === 'github' ? result.findings.length : 0);
    }
    for (const line of reports.github.match(/^::.*/gm))
      expect(line).toMatch(/^::\w+ file=[^,:]+(?:,\w+=\d+)+,title=[\w/-]+::/);
    expect(JSON.parse(reports.json).findings.map(({ file }) => file)).toEqual(result.findings.map(({ file }) => file));
    expect(JSON.parse(reports.gitlab)).toHaveLength(result.findings.length);
    expect(JSON.parse(reports.sarif).runs[0].results).toHaveLength(result.findings.length);
    expect(
      reports.junit.replace(/<\??\/?(?:xml|test\w+|failure|skipped|system-out)(?: \w+="[^"<>]*")*\??>|&#\d+;/g, ''),
    ).not.toMatch(/[<>&"]/);
  });
  await fc.assert(property, { seed: 4, numRuns: 150 });
});

test.each([
  [true, ['\r\x1b[KChecked 2 of 3 clusters…', '\r\x1b[K']],
  [false, []],
])('progress on a terminal (%s) appears only once a run is long', (isTTY, expected) => {
  const written = [];
  let now = 0;
  const progress = progressLine(
    () => ({ isTTY, write: (text) => written.push(text) }),
    'xterm',
    () => now,
  );
  progress.update(1, 3);
  now = 5000;
  progress.update(2, 3);
  progress.clear();
  expect(written).toEqual(expected);
});
