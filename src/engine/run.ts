// Turns the caller's options into what a run needs, and refuses those that make no sense.
import { join, resolve } from 'node:path';
import { UsageError } from '../core/errors.ts';
import { diskFileSystem, type FileSystem, memoryFileSystem } from '../core/file-system.ts';
import { memoizeByValue } from '../core/memoize.ts';
import type { CheckOptions } from '../core/options.ts';
import { isWithin } from '../core/paths.ts';
import { parseKubernetesVersion, parseRelease, type Release } from '../core/releases.ts';
import { createSchemaStore } from '../schema/schema-set.ts';
import { discover } from '../sources/discovery/discover.ts';
import type { ClusterPlan } from '../sources/discovery/plan.ts';
import { surroundingsOf } from '../sources/discovery/routes/surroundings.ts';
import { folderPlan } from '../sources/discovery/survey.ts';
import type { LoadContext } from '../sources/source.ts';
import { type ConfinedFiles, confinedTo, OUTSIDE } from '../syntax/confined-files.ts';
import { withReadAhead } from '../syntax/read-ahead.ts';
import { parseBandwidth } from './bandwidth.ts';
import { type Baseline, readBaseline } from './baseline.ts';
import { rootsOf } from './boundary.ts';
import { type ClusterSettings, type Config, findConfigFile, NO_CONFIG } from './config/config.ts';
import type { Registry } from './rule-set.ts';
import { shardOf } from './shard.ts';

export interface Run {
  registry: Registry;
  /** The files that the options of sources name. */
  namedFiles: readonly string[];
  cwd: string;
  files: FileSystem;
  options: CheckOptions;
  config: Config;
  baseline?: Baseline;
  today: Date;
  /** Those that this run checks, and those of all shards, changed or not. */
  plans: readonly ClusterPlan[];
  allPlans: readonly ClusterPlan[];
  contextFor(settings: ClusterSettings): LoadContext;
}

const STDIN = '<stdin>';

function releaseOf({ release, kubernetes }: CheckOptions): Release | undefined {
  if (release !== undefined && kubernetes !== undefined)
    throw new UsageError('Give --release or --kubernetes, not both.');
  if (release !== undefined) return parseRelease(release);
  return kubernetes === undefined ? undefined : parseKubernetesVersion(kubernetes);
}

function configFileOf(
  files: FileSystem,
  cwd: string,
  [first = cwd]: readonly string[],
  { config }: CheckOptions,
): string | undefined {
  if (config === false) return undefined;
  return config === undefined ? (findConfigFile(files, first) ?? findConfigFile(files, cwd)) : resolve(cwd, config);
}

/** The config, and the disk as far as it may be read. A config that is not among the checked files is the user's word. */
async function configure(
  disk: FileSystem,
  cwd: string,
  paths: readonly string[],
  options: CheckOptions,
  { sources, rules }: Registry,
): Promise<{ config: Config; confined: ConfinedFiles }> {
  const { schemas = [], allow = [], installConfig, baseline } = options;
  const ofSources = sources.flatMap((source) => source.namedFiles?.(options) ?? []);
  const chosen = [...schemas, ...allow, ...ofSources, installConfig, baseline, options.config];
  const checked = rootsOf(disk, paths, sources);
  const roots = [...checked, ...chosen.flatMap((path) => (path ? resolve(cwd, path) : []))];
  const confined = confinedTo(disk, roots);
  const path = configFileOf(disk, cwd, paths, options);
  if (path === undefined) return { config: NO_CONFIG, confined };
  const isOwn = !checked.some((root) => isWithin(root, path));
  const config = await (await import('./config/load.ts')).loadConfig(isOwn ? disk : confined, cwd, path, rules);
  return { config, confined: isOwn ? confinedTo(disk, [...roots, ...config.named]) : confined };
}

const whole = (plan: ClusterPlan): ClusterPlan => ({ ...plan, reportOn: undefined, parts: plan.parts?.map(whole) });

/** A worker thread passes the plans that have been discovered already. */
export async function prepareRun(
  registry: Registry,
  options: CheckOptions,
  discovered?: Pick<Run, 'plans' | 'allPlans'>,
): Promise<Run> {
  const cwd = resolve(options.cwd ?? '.');
  const disk = options.files ?? diskFileSystem;
  const existing = (path: string): string => {
    const type = disk.typeOf(resolve(cwd, path));
    if (!type) throw new UsageError(`Cannot find ${path}.`);
    if (type === 'other')
      throw new UsageError(`${path} is neither a file nor a folder. To check a stream, pipe it to "preflint -".`);
    return resolve(cwd, path);
  };

  const release = releaseOf(options);
  const given = options.paths?.length ? options.paths : ['.'];
  const paths = given.filter((path) => path !== '-').map(existing);
  const { config, confined } = await configure(disk, cwd, paths, options, registry);
  const baselinePath = options.baseline === false ? undefined : (options.baseline ?? config.baseline);
  const installConfig = options.installConfig === undefined ? undefined : existing(options.installConfig);
  const baselineFile = baselinePath === undefined ? undefined : resolve(cwd, baselinePath);
  const leftOut = config.named.filter((path) => !confined.isInside(path));
  const baseline = baselineFile && !leftOut.includes(baselineFile) ? readBaseline(disk, cwd, baselineFile) : undefined;
  const discovery = {
    ...config,
    isExcluded: (path: string): boolean => path === baseline?.path || config.isExcluded(path),
    asInstallExtras: options.as !== undefined || installConfig !== undefined,
    installConfig,
  };

  const ahead = withReadAhead(confined);
  const plansIn = (tree: FileSystem): ClusterPlan[] =>
    discover(tree, paths, discovery, registry.sources).map((plan) => (options.wholeClusters ? whole(plan) : plan));
  const plans = discovered ? [...discovered.allPlans] : plansIn(ahead);
  if (!discovered && leftOut.length > 0)
    plans.push({ ...folderPlan(cwd, [], discovery), unopened: leftOut.map((path) => ({ path, reason: OUTSIDE })) });
  const readsStdin = given.includes('-');
  if (readsStdin) plans.push({ ...folderPlan(cwd, [], discovery), manifests: [join(cwd, STDIN)] });
  const files = readsStdin ? withReadAhead(memoryFileSystem({ [STDIN]: options.stdin ?? '' }, cwd, ahead)) : ahead;

  const { placeholder, helmValues, startSeconds } = config;
  const bandwidth = options.bandwidth === undefined ? config.bandwidth : parseBandwidth(options.bandwidth);
  const today = options.today ?? new Date();
  const namedFiles = registry.sources.flatMap((source) => source.namedFiles?.(options) ?? []).map(existing);
  const shared = {
    files,
    helmValues,
    cwd,
    options,
    placeholder,
    session: options.session,
    surroundings: surroundingsOf(files, plans, options),

    schemas: createSchemaStore({
      files,
      userSchemas: [...config.schemas.filter(confined.isInside), ...(options.schemas ?? []).map(existing)],
      options,
      treeFiles: () =>
        new Set([
          ...plans.flatMap(({ manifests }) => manifests),
          ...(options.crdFiles ?? []).map((path) => resolve(cwd, path)).filter((path) => !config.isExcluded(path)),
        ]),
    }),
  } satisfies Partial<LoadContext>;

  const contextFor = memoizeByValue(
    ({ release: configured, provided, userProvisioned }: ClusterSettings): LoadContext => ({
      ...shared,
      at: (root) => contextFor(config.settingsFor(root)),
      target: release ? { release, from: 'flag' } : configured && { release: configured, from: 'config' },
      assumptions: {
        bandwidth,
        startSeconds,
        today,
        provided,
        installTarget: options.installTarget,
        userProvisioned: options.userProvisioned ?? userProvisioned,
      },
    }),
  );

  async function selected(): Promise<readonly ClusterPlan[]> {
    const { changed: ref, shard } = options;
    if (ref !== undefined && (readsStdin || options.files)) throw new UsageError('--changed needs files on the disk.');
    const named = [
      options.config,
      baselineFile,
      installConfig,
      ...(options.schemas ?? []),
      ...config.schemas,
      ...namedFiles,
    ];
    const settings = named.flatMap((path) => (path ? resolve(cwd, path) : []));
    const some =
      ref === undefined
        ? plans
        : (await import('./changes/select.ts')).changedPlans({
            ref,
            files,
            plans,
            paths,
            options,
            config,
            settings,
            sources: registry.sources,
            discover: plansIn,
          });
    return shard === undefined ? some : shardOf(some, shard);
  }

  return {
    registry: { ...registry, rules: config.rules ?? registry.rules },
    namedFiles,
    cwd,
    files,
    options,
    config,
    today,
    plans: discovered?.plans ?? (await selected()),
    allPlans: plans,
    baseline,
    contextFor,
  };
}
