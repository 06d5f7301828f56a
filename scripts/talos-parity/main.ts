// Compares the talos-config family with the talosctl on the PATH: tsx scripts/talos-parity/main.ts [CASES] [SEED]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../src/core/package.ts';
import { check } from '../../src/index.ts';
import { readDocuments } from '../../src/syntax/yaml/documents.ts';
import { TARGET } from '../parity/tally.ts';
import { type Case, Mutator } from './mutations.ts';

const folder = mkdtempSync(join(tmpdir(), 'preflint-talos-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/** Why talosctl refuses, if it does. */
function talosctl(...args: string[]): string | undefined {
  const { status, stderr, error } = spawnSync('talosctl', args, { cwd: folder, encoding: 'utf8' });
  if (error) throw new Error('talosctl 1.12 must be on the PATH.', { cause: error });
  return status === 0 ? undefined : stderr.replace(/\s+/g, ' ').slice(0, 260);
}

async function verdicts({ config, patch }: Case): Promise<{ theirs?: string; ours?: string }> {
  writeFileSync(join(folder, 'config.yaml'), config);
  writeFileSync(join(folder, 'patch.yaml'), patch ?? '');
  const validate = (file: string): string | undefined => talosctl('validate', '--mode', 'metal', '--config', file);
  const theirs = patch
    ? (talosctl('machineconfig', 'patch', 'config.yaml', '--patch', '@patch.yaml', '--output', 'patched') ??
      validate('patched'))
    : validate('config.yaml');
  const result = await check({
    cwd: folder,
    paths: ['config.yaml'],
    talos: '1.12',
    finalText: true,
    talosPatch: patch ? ['patch.yaml'] : [],
  });
  const error = result.findings.find(({ rule, severity }) => severity === 'error' && !rule.startsWith('talos/'));
  return { theirs, ours: result.internalFaults?.[0] ?? error?.message };
}

const [cases = 1000, seed = 1] = process.argv.slice(2).map(Number);
const mutator = new Mutator(seed);
const bases = ['main.yaml', 'documents.yaml'].map((name) => {
  const path = packagePath('test', 'fixtures', 'talos', name);
  return readDocuments({ path, text: readFileSync(path, 'utf8'), encoding: 'utf-8' }).map(({ value }) => value);
});
const counts = { refused: 0, missed: 0, false: 0 };
for (let index = 0; index < cases; index++) {
  const one = mutator.next(bases[index % bases.length] ?? []);
  const { theirs, ours } = await verdicts(one);
  if (theirs) counts.refused++;
  if (Boolean(theirs) === Boolean(ours)) continue;
  counts[theirs ? 'missed' : 'false']++;
  console.log(`${theirs ? 'missed' : 'false error'} ${one.title}\n  ${theirs ?? ours}`);
}
console.log(
  `Caught ${counts.refused - counts.missed} of ${counts.refused} refusals; ${counts.false} false errors in ${cases - counts.refused}.`,
);
const caughtEnough = (counts.refused - counts.missed) / counts.refused >= TARGET;
process.exitCode = caughtEnough && counts.false === 0 ? 0 : 1;
