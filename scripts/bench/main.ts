// npm run bench -- [--only cold,bulk,editor,fleet,services] [--mirror URL|DIR] [REAL FOLDER...]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packagePath } from '../../src/core/package.ts';
import { saveToDiagnostics } from './editor.ts';
import { type Command, peakMegabytes, wallTimes } from './measure.ts';
import { writeBulk, writeFleet, writeInstall, writeServices } from './workloads.ts';

const { values: flags, positionals: realFolders } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, mirror: { type: 'string' } },
});
const { KUBECONFORM, KUBECONFORM_SCHEMAS = packagePath('..', 'shared', 'peer', 'kubeconform-schemas') } = process.env;

const scratch = mkdtempSync(join(tmpdir(), 'preflint-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const CLI = packagePath('dist', 'cli.cjs');
const CACHES = {
  embedded: { XDG_CACHE_HOME: join(scratch, 'empty') },
  pulled: { XDG_CACHE_HOME: join(scratch, 'pulled') },
};
const BARE_NODE: Command = { program: process.execPath, args: ['-e', '0'] };

const preflint = (folder: string, env: NodeJS.ProcessEnv): Command => ({
  program: process.execPath,
  args: [CLI, folder, '--release', '4.20'],
  env,
});

function kubeconform(folder: string): Command[] {
  const location = join(
    KUBECONFORM_SCHEMAS,
    '{{.Group}}',
    '{{.ResourceKind}}_{{.ResourceAPIVersion}}{{.StrictSuffix}}.json',
  );
  return KUBECONFORM
    ? [{ program: KUBECONFORM, args: ['-strict', '-ignore-missing-schemas', '-schema-location', location, folder] }]
    : [];
}

function pullSchemas(): boolean {
  try {
    const mirror = flags.mirror ? ['--mirror', flags.mirror] : [];
    execFileSync(process.execPath, [CLI, 'schemas', 'pull', '--release', '4.20', ...mirror], {
      env: { ...process.env, ...CACHES.pulled },
      stdio: 'ignore',
    });
    return true;
  } catch {
    console.log('The exact schemas could not be pulled, so they are not measured.');
    return false;
  }
}

const row = (what: string, figure: string, ratio = '', target = ''): void =>
  console.log(`| ${what} | ${figure} | ${ratio} | ${target} |`);
const ms = (milliseconds: number): string => `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
const times = (ratio: number, of: string): string => `${ratio.toFixed(2)} × ${of}`;

const tiers = Object.entries(CACHES).slice(0, pullSchemas() ? 2 : 1);

function compareInBulk(what: string, folder: string): void {
  const measured = wallTimes([...tiers.map(([, env]) => preflint(folder, env)), ...kubeconform(folder)], 7);
  const peer = measured[tiers.length];
  if (peer) row(`10,000 ${what}, kubeconform`, ms(peer));
  for (const [index, time] of measured.slice(0, tiers.length).entries()) {
    const ratio = peer ? times(peer / time, "kubeconform's throughput") : '';
    row(`10,000 ${what}, ${tiers[index]?.[0]} schemas`, ms(time), ratio, 'at least 1.5');
  }
}

const BENCHMARKS: Readonly<Record<string, () => void | Promise<void>>> = {
  cold() {
    const folder = writeInstall(join(scratch, 'cold'), 40);
    const [bare = 0, ...others] = wallTimes(
      [BARE_NODE, ...tiers.map(([, env]) => preflint(folder, env)), ...kubeconform(folder)],
      41,
    );
    row('`node -e 0`', ms(bare));
    for (const [index, time] of others.entries()) {
      const tier = tiers[index]?.[0];
      row(
        `40-file install, ${tier ? `${tier} schemas` : 'kubeconform'}`,
        ms(time),
        times(time / bare, 'Node'),
        tier && 'at most 4',
      );
    }
  },
  bulk() {
    compareInBulk('generated documents', writeBulk(join(scratch, 'generated'), 10_000, []));
    if (realFolders.length === 0) return;
    compareInBulk(
      'real documents, a folder for each copy',
      writeBulk(join(scratch, 'flat'), 10_000, realFolders, true),
    );
    compareInBulk('real documents, in their own folders', writeBulk(join(scratch, 'nested'), 10_000, realFolders));
  },
  async editor() {
    const folder = writeInstall(join(scratch, 'editor'), 200);
    const time = await saveToDiagnostics(
      CLI,
      folder,
      join(folder, 'manifests', 'tides-01-api-service.yaml'),
      CACHES.embedded,
    );
    row(
      'Save to diagnostics, 200-file cluster',
      ms(time),
      times(time / (wallTimes([BARE_NODE], 21)[0] ?? 0), 'Node'),
      'at most 0.5',
    );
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
