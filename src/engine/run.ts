// Turns the caller's options into what a run needs, and refuses those that make no sense.
import { join, resolve } from 'node:path';
import { UsageError } from '../core/errors.ts';
import { diskFileSystem, type FileSystem, memoryFileSystem } from '../core/file-system.ts';
import { memoizeByValue } from '../core/memoize.ts';
import type { CheckOptions } from '../core/options.ts';
import { parseKubernetesVersion, parseRelease, type Release } from '../core/releases.ts';
import { createSchemaStore } from '../schema/schema-set.ts';
import { discover } from '../sources/discovery/discover.ts';
import type { ClusterPlan } from '../sources/discovery/plan.ts';
import { surroundingsOf } from '../sources/discovery/routes/surroundings.ts';
import { folderPlan } from '../sources/discovery/survey.ts';
import type { LoadContext } from '../sources/source.ts';
import { withReadAhead } from '../syntax/read-ahead.ts';
import { parseBandwidth } from './bandwidth.ts';
import { type Baseline, readBaseline } from './baseline.ts';
import { type ClusterSettings, type Config, findConfigFile, NO_CONFIG } from './config/config.ts';
import type { Registry, RuleSet } from './rule-set.ts';
import { shardOf } from './shard.ts';

export interface Run {
  registry: Registry;
  /** The files that the options of sources name. */
  namedFiles: readonly string[];
  cwd: string;
  options: CheckOptions;
  config: Config;
  baseline?: Baseline;
  today: Date;
  /** Those of this shard, and those of all. */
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

async function configOf(
  files: FileSystem,
  cwd: string,
  [first = cwd]: readonly string[],
  { config }: CheckOptions,
  rules: RuleSet,
): Promise<Config> {
  if (config === false) return NO_CONFIG;
  const path =
    config === undefined ? (findConfigFile(files, first) ?? findConfigFile(files, cwd)) : resolve(cwd, config);
  return path === undefined ? NO_CONFIG : (await import('./config/load.ts')).loadConfig(files, cwd, path, rules);
}

const whole = (plan: ClusterPlan): ClusterPlan => ({ ...plan, reportOn: undefined, parts: plan.parts?.map(whole) });

/** A worker thread passes the plans that have been discovered already. */
export async function prepareRun(
  registry: Registry,
  options: CheckOptions,
  discovered?: readonly ClusterPlan[],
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
  const config = await configOf(disk, cwd, paths, options, registry.rules);
  const baselinePath = options.baseline === false ? undefined : (options.baseline ?? config.baseline);
  const installConfig = options.installConfig === undefined ? undefined : existing(options.installConfig);
  const baseline = baselinePath === undefined ? undefined : readBaseline(disk, cwd, resolve(cwd, baselinePath));
  const discovery = {
    ...config,
    isExcluded: (path: string): boolean => path === baseline?.path || config.isExcluded(path),
    asInstallExtras: options.as !== undefined || installConfig !== undefined,
    installConfig,
  };

  const ahead = withReadAhead(disk);
  const plans = (discovered ?? discover(ahead, paths, discovery, registry.sources)).map((plan) =>
    options.wholeClusters ? whole(plan) : plan,
  );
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
    surroundings: surroundingsOf(files, plans, options),

    schemas: createSchemaStore({
      files,
      userSchemas: [...config.schemas, ...(options.schemas ?? []).map(existing)],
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

  return {
    registry,
    namedFiles,
    cwd,
    options,
    config,
    today,
    plans: options.shard === undefined ? plans : shardOf(plans, options.shard),
    allPlans: plans,
    baseline,
    contextFor,
  };
}
