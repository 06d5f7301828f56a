// Turns the caller's options into what a run needs, and refuses those that make no sense.
import { join, resolve } from 'node:path';
import type { LoadContext } from '../cluster/assemble.ts';
import { parseKubernetesVersion, parseRelease } from '../cluster/release.ts';
import type { Target } from '../cluster/target.ts';
import { type ClusterPlan, discover, folderPlan } from '../input/discover.ts';
import { diskFileSystem, type FileSystem, memoryFileSystem } from '../input/file-system.ts';
import { crdCandidates } from '../schema/crds.ts';
import { createSchemaStore } from '../schema/schema-set.ts';
import { UsageError } from '../support/errors.ts';
import { parseBandwidth } from './bandwidth.ts';
import type { CheckOptions } from './options.ts';

export interface Run extends LoadContext {
  cwd: string;
  plans: readonly ClusterPlan[];
  excerpts: boolean;
}

const STDIN = '<stdin>';

function targetOf({ release, kubernetes }: CheckOptions): Target | undefined {
  if (release !== undefined && kubernetes !== undefined)
    throw new UsageError('Give --release or --kubernetes, not both.');
  if (release !== undefined) return { release: parseRelease(release), from: 'flag' };
  return kubernetes === undefined ? undefined : { release: parseKubernetesVersion(kubernetes), from: 'flag' };
}

function existing(files: FileSystem, cwd: string, path: string): string {
  const absolute = resolve(cwd, path);
  const type = files.typeOf(absolute);
  if (!type) throw new UsageError(`Cannot find ${path}.`);
  if (type === 'other')
    throw new UsageError(`${path} is neither a file nor a folder. To check a stream, pipe it to "preflint -".`);
  return absolute;
}

export function prepareRun(options: CheckOptions): Run {
  const cwd = resolve(options.cwd ?? '.');
  const target = targetOf(options);
  const paths = options.paths?.length ? options.paths : ['.'];
  const readsStdin = paths.includes('-');
  const disk = options.files ?? diskFileSystem;
  const installConfig = options.installConfig === undefined ? undefined : existing(disk, cwd, options.installConfig);
  const discovery = {
    asInstallExtras: options.as !== undefined || installConfig !== undefined,
    installConfig,
    isExcluded: () => false,
    groups: [],
    extras: [],
  };

  const plans = discover(
    disk,
    paths.filter((path) => path !== '-').map((path) => existing(disk, cwd, path)),
    discovery,
  );
  if (readsStdin) plans.push({ ...folderPlan(cwd, [], discovery), manifests: [join(cwd, STDIN)] });
  const files = readsStdin ? memoryFileSystem({ [STDIN]: options.stdin ?? '' }, cwd, disk) : disk;

  return {
    cwd,
    files,
    plans,
    target,
    excerpts: options.excerpts ?? false,
    render: options.render ?? true,
    helmValues: () => [],
    talos: { version: options.talos, patches: (options.talosPatch ?? []).map((path) => existing(disk, cwd, path)) },
    schemas: createSchemaStore({
      files,
      userSchemas: (options.schemas ?? []).map((path) => existing(disk, cwd, path)),
      requireExact: options.requireExact ?? false,
      cacheDirectory: options.cacheDirectory,
      talosVersion: options.talos,
      treeCrds: () =>
        crdCandidates(
          files,
          plans.flatMap(({ manifests }) => manifests),
        ),
    }),
    assumptions: {
      bandwidth: options.bandwidth === undefined ? undefined : parseBandwidth(options.bandwidth),
      userProvisioned: options.userProvisioned,
      provided: { namespaces: () => false, secrets: () => false, crds: () => false },
      today: options.today ?? new Date(),
    },
  };
}
