import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forEachLine, LONGEST_LINE } from '../../src/apps/diagnose/read/lines.ts';
import { Unpacker } from '../../src/apps/diagnose/read/unpack.ts';
import { Logs } from '../../src/apps/diagnose/track/logs.ts';
import { bundle, CLASH, chunksOf, culpritsOf, diagnoseLog, EARLY, journal, round } from './logs.ts';

const STUCK = journal(round(1, CLASH));
const BOOTKUBE = 'bootstrap/journals/bootkube.log';
const NOISE = Buffer.from(fc.sample(fc.nat(255), { seed: 1, numRuns: 100_000 }));

test('lines are the same wherever the chunks end', async () => {
  const line = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constant('x'.repeat(LONGEST_LINE + 5)));
  const property = fc.asyncProperty(fc.array(line), fc.integer({ min: 7, max: 40_000 }), async (lines, size) => {
    const seen = [];
    await forEachLine(chunksOf(lines.join('\n'), size), (text, number) => seen.push([text, number]));
    expect(seen).toEqual(lines.map((text, index) => [text.slice(0, LONGEST_LINE), index + 1]).filter(([text]) => text));
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  ['a gzipped journal', async () => gzipSync(STUCK)],
  ['a bundle', () => bundle({ 'a.bin': NOISE, empty: '', [BOOTKUBE]: STUCK, 'b.bin': NOISE })],
  [
    "a bundle's whole journal",
    () => bundle({ [BOOTKUBE]: '-- No entries --\n', 'bootstrap/journals/journal.log.gz': gzipSync(STUCK) }),
  ],
  [
    'a bundle in a bundle',
    async () => bundle({ 'inner.tar.gz': await bundle({ [`${BOOTKUBE}.gz`]: gzipSync(STUCK) }), 'b.bin': NOISE }),
  ],
  [
    'the best log of a bundle',
    () =>
      bundle({ 'journal.log': journal(round(1, EARLY)), [BOOTKUBE]: STUCK, 'a/journal.log': journal(round(1, EARLY)) }),
  ],
  [
    'a bundle with a broken journal first',
    () => bundle({ 'journal.log.gz': gzipSync(NOISE).subarray(0, 900), [BOOTKUBE]: STUCK }),
  ],
])('%s is read', async (_, make) => {
  expect(await culpritsOf(await make())).toMatchObject([{ manifest: CLASH.file }]);
});

test("a bundle's MachineConfig failure comes before the control plane that it holds up", async () => {
  const fatal =
    'F0303 10:00:00.000000       1 bootstrap.go:47] error running MCC[BOOTSTRAP]: parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0\n';
  const files = {
    [BOOTKUBE]: journal('Pod Status:a/b\tDoesNotExist'),
    'bootstrap/containers/machine-config-controller-1.log': fatal,
  };
  expect(await culpritsOf(await bundle(files))).toMatchObject([{ rule: 'machine-config/ignition-version' }]);
});

test("a bundle's operators count once bootstrap has ended", async () => {
  const items = [{ metadata: { name: 'dns' }, status: { conditions: [{ type: 'Available', status: 'False' }] } }, 7];
  const files = {
    [BOOTKUBE]: journal('bootkube.service complete'),
    'resources/clusteroperators.json': JSON.stringify({ items }),
  };
  expect(await culpritsOf(await bundle(files))).toMatchObject([{ message: 'The dns operator is failing.' }]);
});

test('a bundle that is cut short gives what came before the cut, and says so', async () => {
  const { culprits, notes } = await diagnoseLog(
    (await bundle({ [BOOTKUBE]: STUCK, 'b.bin': NOISE })).subarray(0, 80_000),
  );
  expect(culprits).toHaveLength(1);
  expect(notes).toEqual([expect.stringContaining('could not be read to its end')]);
});

test.each([
  ['nothing', async () => '', /is not a bootkube journal/],
  ['noise', async () => NOISE, /is not a bootkube journal/],
  ["another program's log", async () => 'level=error msg="no"\nError: no\n', /is not a bootkube journal/],
  ['an archive of something else', () => bundle({ 'a.txt': STUCK }), /is not a bootkube journal/],
  ['broken gzip', async () => gzipSync(NOISE).subarray(0, 40), /Cannot read log/],
  [
    'endless layers',
    async () => Array.from({ length: 12 }).reduce((inner) => gzipSync(inner), STUCK),
    /inside one another/,
  ],
])('%s is refused', async (_, make, message) => {
  await expect(diagnoseLog(await make())).rejects.toThrow(message);
});

test.each([
  ['bytes', () => bundle({ 'zeros.bin': Buffer.alloc(2e6) })],
  ['lines', async () => gzipSync('\n'.repeat(20_000))],
  ['entries', () => bundle(Object.fromEntries(Array.from({ length: 100 }, (_, index) => [index, ''])))],
])('the work on an archive is bounded in %s', async (_, make) => {
  await expect(new Unpacker(new Logs(), 1e6).open('log', chunksOf(await make()))).rejects.toThrow(/unpacks to more/);
});

test('only so many failures are held', async () => {
  const { culprits, notes } = await diagnoseLog(
    journal(round(1, ...Array.from({ length: 2100 }, (_, index) => ({ ...EARLY, file: `${index}.yaml` })))),
  );
  expect(culprits).toHaveLength(2000);
  expect(notes).toEqual([expect.stringContaining('More than 2000')]);
});
