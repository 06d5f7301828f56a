// npm run bench -- [--only cold,bulk,overlays,changed,editor,fleet,services] [--mirror URL|DIR]
//   [--repository DIR]... [REAL FOLDER...]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { once } from '../../src/core/memoize.ts';
import { packagePath } from '../../src/core/package.ts';
import { saveToDiagnostics } from './editor.ts';
import { type Command, median, peakMegabytes, wallTimes } from './measure.ts';
import { inRepository, writeChangedOverlays } from './overlays.ts';
import { kubeconform, pipeline, rootsThatBuild } from './peer.ts';
import { writeBulk, writeFleet, writeInstall, writeProjectObjects, writeServices } from './workloads.ts';

const { values: flags, positionals: realFolders } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, mirror: { type: 'string' }, repository: { type: 'string', multiple: true } },
});

const scratch = mkdtempSync(join(tmpdir(), 'preflint-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const CLI = packagePath('dist', 'cli.cjs');
const CACHES = {
  embedded: { XDG_CACHE_HOME: join(scratch, 'empty') },
  pulled: { XDG_CACHE_HOME: join(scratch, 'pulled') },
  projects: { XDG_CACHE_HOME: join(scratch, 'projects') },
};
const BARE_NODE: Command = { program: process.execPath, args: ['-e', '0'] };

const preflint = (folder: string, env: NodeJS.ProcessEnv, args: readonly string[] = [folder]): Command => ({
  program: process.execPath,
  args: [CLI, ...args, '--release', '4.20'],
  env,
});

type Tier = readonly [name: string, env: NodeJS.ProcessEnv];

/** Nothing where the pull fails. */
function pulled(name: string, env: NodeJS.ProcessEnv, paths: readonly string[]): Tier[] {
  try {
    const mirror = flags.mirror ? ['--mirror', flags.mirror] : [];
    execFileSync(process.execPath, [CLI, 'schemas', 'pull', ...paths, '--release', '4.20', ...mirror], {
      env: { ...process.env, ...env },
      stdio: 'ignore',
    });
    return [[name, env]];
  } catch {
    console.error(`The pull failed, so there are no rows for ${name}.`);
    return [];
  }
}

const row = (what: string, figure: string, ratio = '', target = ''): void =>
  console.log(`| ${what} | ${figure} | ${ratio} | ${target} |`);
const ms = (milliseconds: number): string => `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
const times = (ratio: number, of: string): string => `${ratio.toFixed(2)} × ${of}`;

const tiers = once((): Tier[] => [
  ['embedded schemas', CACHES.embedded],
  ...pulled('pulled schemas', CACHES.pulled, []),
]);

function compareInBulk(what: string, folder: string, aim: number): void {
  const measured = wallTimes([...tiers().map(([, env]) => preflint(folder, env)), ...kubeconform(folder)], 7);
  const peer = measured[tiers().length];
  if (peer) row(`10,000 ${what}, kubeconform`, ms(peer));
  for (const [index, time] of measured.slice(0, tiers().length).entries()) {
    const ratio = peer ? times(peer / time, "kubeconform's throughput") : '';
    row(`10,000 ${what}, ${tiers()[index]?.[0]}`, ms(time), ratio, `at least ${aim}`);
  }
}

async function compareWithPipeline(given: string): Promise<void> {
  const folder = inRepository(given, join(scratch, 'repositories', basename(given)));
  const roots = await rootsThatBuild(folder);
  if (roots.length === 0) throw new Error(`No kustomization in ${folder} builds. Is kustomize on the PATH?`);
  const own = [roots, [folder]].map((paths) => ({ ...preflint(folder, CACHES.embedded, paths), cwd: folder }));
  const [same = 0, whole = 0, peer] = wallTimes([...own, ...pipeline(roots)], 3);
  const what = `${roots.length} overlays of ${basename(folder)}`;
  const ratio = (time: number): string => (peer ? times(time / peer, "the pipeline's time") : '');
  if (peer) row(`${what}, \`kustomize build \\| kubeconform\``, ms(peer));
  row(what, ms(same), ratio(same), 'at most 0.8');
  row(`${what}, and all else in it`, ms(whole), ratio(whole));
}

const BENCHMARKS: Readonly<Record<string, () => void | Promise<void>>> = {
  cold() {
    const folder = writeInstall(join(scratch, 'cold'), 40);
    const projects = writeProjectObjects(join(scratch, 'objects-of-projects'));
    const all = [...tiers(), ...pulled("pulled schemas and all projects' sets", CACHES.projects, [projects])];
    const [bare = 0, ...others] = wallTimes(
      [BARE_NODE, ...all.map(([, env]) => preflint(folder, env)), ...kubeconform(folder)],
      41,
    );
    row('`node -e 0`', ms(bare));
    for (const [index, time] of others.entries()) {
      const tier = all[index]?.[0];
      row(`40-file install, ${tier ?? 'kubeconform'}`, ms(time), times(time / bare, 'Node'), tier && 'at most 4');
    }
  },
  bulk() {
    compareInBulk('generated documents', writeBulk(join(scratch, 'generated'), 10_000, []), 1.5);
    if (realFolders.length === 0) return;
    const flat = writeBulk(join(scratch, 'flat'), 10_000, realFolders, true);
    compareInBulk('real documents, a folder for each copy', flat, 1.5);
    compareInBulk('real documents, in their own folders', writeBulk(join(scratch, 'nested'), 10_000, realFolders), 1.2);
  },
  async overlays() {
    for (const folder of flags.repository ?? []) await compareWithPipeline(resolve(folder));
  },
  changed() {
    const folder = writeChangedOverlays(join(scratch, 'changed'), 200);
    const [some = 0, all = 0] = wallTimes(
      [[folder, '--changed', 'HEAD'], [folder]].map((args) => preflint(folder, CACHES.embedded, args)),
      5,
    );
    row('One changed overlay against all 200', `${ms(some)}, ${ms(all)}`, times(some / all, 'the time'), 'at most 0.2');
  },
  async editor() {
    const [saves, starts]: [number[], number[]] = [[], []];
    for (let round = 0; round < 7; round++) {
      const folder = writeInstall(join(scratch, `editor-${round}`), 200);
      const service = join(folder, 'manifests', 'tides-01-api-service.yaml');
      saves.push(await saveToDiagnostics(CLI, folder, service, CACHES.embedded));
      starts.push(...wallTimes([BARE_NODE], 9));
    }
    const [save, start] = [median(saves), median(starts)];
    row('Save to diagnostics, 200-file cluster', ms(save), times(save / start, 'Node'), 'at most 0.5');
  },
  fleet() {
    const commands = [100, 1000].map((count) =>
      preflint(writeFleet(join(scratch, `fleet-${count}`), count), CACHES.embedded),
    );
    const [[few = 0, many = 0], [small = 0, large = 0]] = [wallTimes(commands, 3), commands.map(peakMegabytes)];
    row('1,000 installs against 100, time', `${ms(many)}, ${ms(few)}`, times(many / few, 'the time'), 'at most 11');
    row(
      '1,000 installs against 100, peak memory',
      `${large.toFixed(0)} MB, ${small.toFixed(0)} MB`,
      times(large / small, 'the memory'),
      'at most 2',
    );
  },
  services() {
    const [few = 0, many = 0] = wallTimes(
      [2000, 20_000].map((count) =>
        preflint(writeServices(join(scratch, `services-${count}`), count), CACHES.embedded),
      ),
      3,
    );
    row(
      '20,000 Services in one cluster against 2,000',
      `${ms(many)}, ${ms(few)}`,
      times(many / few, 'the time'),
      'linear is 10',
    );
  },
};

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n\n| Measure | Median | Ratio | Target |\n|---|---|---|---|`,
);
for (const [name, benchmark] of Object.entries(BENCHMARKS))
  if (flags.only?.split(',').includes(name) ?? true) await benchmark();
