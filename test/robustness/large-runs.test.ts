import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FAMILIES } from '../../rules/index.ts';
import { nodePortClash } from '../../rules/service/node-port-clash.ts';
import { exitCodeOf } from '../../src/apps/cli/exit-codes.ts';
import { checkWith } from '../../src/engine/check.ts';
import { RuleSet } from '../../src/engine/rule-set.ts';
import { memoryFileSystem } from '../../src/index.ts';
import { onKind } from '../../src/rule-api/define.ts';
import { nodePortService, pod } from '../../src/rule-api/example-builders/manifests.ts';
import { SOURCES } from '../../src/sources/index.ts';
import { folderWith, preflint } from '../support/cli.ts';

const fleet = (clusters, filesEach) =>
  Object.fromEntries(
    Array.from({ length: clusters * filesEach }, (_, index) => [
      join(`c${index % clusters}`, `${index}.yaml`),
      nodePortService(30000 + (index % 7 === 0 ? 0 : Math.floor(index / clusters)), `s${index}`),
    ]),
  );

const reportOf = (cwd, ...flags) => JSON.parse(preflint(['--format', 'json', ...flags], { cwd }).stdout);

test('threads give the same report as one thread, byte for byte', () => {
  const cwd = folderWith(fleet(300, 8));
  const [alone, spread] = ['1', '3'].map((jobs) => preflint(['--jobs', jobs], { cwd }).stdout);
  expect(alone).toContain('Read 2400 objects');
  expect(spread === alone).toBe(true);
});

test("the shards' findings add up to those of the whole run, though overlays share a base", () => {
  const overlay = (name) => ({ [`${name}/kustomization.yaml`]: `resources: [../base]\nnamePrefix: ${name}-\n` });
  const cwd = folderWith({
    ...fleet(5, 8),
    'base/kustomization.yaml': 'resources: [pod.yaml]\n',
    'base/pod.yaml': pod('bogus: 1'),
    ...overlay('east'),
    ...overlay('west'),
  });
  const whole = reportOf(cwd);
  const shards = ['1/3', '2/3', '3/3'].map((shard) => reportOf(cwd, '--shard', shard));
  const prints = ({ findings }) => findings.map(({ fingerprint }) => fingerprint);
  expect(shards.flatMap(prints).sort()).toEqual(prints(whole).sort());
  expect(shards.map(({ findings }) => findings.length > 0)).toEqual([true, true, true]);
  expect(shards.reduce((files, { summary }) => files + summary.files, 0)).toBe(whole.summary.files);
});

test('a shard that is left with nothing passes, and a malformed one is refused', () => {
  const cwd = folderWith({ 'pod.yaml': pod('') });
  expect(['2/2', '3/2', 'half'].map((shard) => preflint(['--shard', shard], { cwd }).status)).toEqual([0, 2, 2]);
});

async function checkWithThrowingRule() {
  const throwing = {
    ...nodePortClash,
    id: 'service/throwing',
    check: [onKind('Service', () => JSON.parse('zq9Hunter2'))],
  };
  const rules = new RuleSet([{ name: 'throwing', needs: ['Service'], load: async () => ({ throwing }) }, ...FAMILIES]);
  const files = memoryFileSystem({ 'a/web.yaml': nodePortService(80), 'b/web.yaml': nodePortService(80) });
  return checkWith({ sources: SOURCES, rules }, { cwd: '/', files });
}

test('a rule that throws is one internal fault and exit 2, and the other findings are kept', async () => {
  const result = await checkWithThrowingRule();
  expect(result.internalFaults).toEqual(['Rule service/throwing failed on a and 1 more.']);
  expect([result.findings.length, exitCodeOf(result, 'never')]).toEqual([2, 2]);
});

test('PREFLINT_DEBUG=1 adds the frames of an internal fault, but not its message', async () => {
  vi.stubEnv('PREFLINT_DEBUG', '1');
  onTestFinished(() => vi.unstubAllEnvs());
  const [fault] = (await checkWithThrowingRule()).internalFaults;
  expect(fault).toMatch(/\nSyntaxError\n +at JSON\.parse[\s\S]*large-runs\.test\.ts/);
  expect(fault).not.toContain('Hunter');
});
