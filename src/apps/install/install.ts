// The pre-step: check, generate, lay the user's files over the result, check again, and only then provision.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UsageError } from '../../core/errors.ts';
import { diskFileSystem } from '../../core/file-system.ts';
import type { CheckOptions } from '../../core/options.ts';
import type { CheckResult } from '../../core/result.ts';
import {
  AGENT_CLUSTER_INSTALL,
  AGENT_CONFIG,
  CLUSTER_CONFIG,
  INSTALL_CONFIG,
  installLayoutOf,
  MANIFEST_FOLDERS,
} from '../../model/install-directory.ts';
import { checkComplete, checkSource } from './check-directory.ts';
import { forgetExtras, layExtras, layOver, removalMatcher, removeMatching } from './edits.ts';
import { extrasOf, filesUnder } from './extras.ts';
import { exitCodeFor, installerRelease, runInstaller } from './installer.ts';
import { abandonedSafe, endSetAside, keepCopy, METADATA, newSafe, restore, safeWith, setAside } from './safe.ts';
import { shellPath, shownPath } from './shown-path.ts';
import { type InstallTarget, TARGETS, type TargetName } from './targets.ts';

export interface InstallRequest {
  directory: string;
  installer: string;
  installerArgs: readonly string[];
  /** Default: `agent-image` beside an agent-config.yaml or cluster-manifests/, else `cluster`. */
  target?: TargetName;
  extraFolders: readonly string[];
  remove: readonly string[];
  checkOnly: boolean;
  check: CheckOptions;
  /** Whether a program reads the report, so that the installer's output must stay out of it. */
  stdoutIsData: boolean;
  exitCodeOf(result: CheckResult): number;
  report(result: CheckResult): Promise<void>;
  tell(message: string): void;
}

const isGenerated = (directory: string): boolean => installLayoutOf(diskFileSystem, directory) === 'generated';

const defaultTargetIn = (directory: string): TargetName =>
  [AGENT_CONFIG, AGENT_CLUSTER_INSTALL].some((name) => existsSync(join(directory, name))) ? 'agent-image' : 'cluster';

function targetOf(name: TargetName, { remove, installerArgs }: InstallRequest): InstallTarget {
  const target: InstallTarget = TARGETS[name];
  if (target.agent && remove.length > 0)
    throw new UsageError('An agent-based install generates no manifests that --remove could name.');
  if (installerArgs.some((arg) => /^--dir(?:=|$)/.test(arg)))
    throw new UsageError('A --dir after -- would install a directory that was not checked. Leave it out.');
  return target;
}

/** Why the installer cannot be given this directory. */
function obstacleIn(directory: string, target: InstallTarget): string | undefined {
  if (!installLayoutOf(diskFileSystem, directory)) {
    const safe = safeWith(directory, INSTALL_CONFIG);
    const advice = safe ? ` To start again, copy your files from ${shownPath(safe)} into a fresh directory.` : '';
    return `has neither an install-config.yaml nor generated manifests.${advice}`;
  }
  if (!isGenerated(directory))
    return target.agent || existsSync(join(directory, INSTALL_CONFIG))
      ? undefined
      : 'has no install-config.yaml, and only the agent-based installer can do without one.';
  if (target.agent) return 'holds generated manifests, which the agent-based installer does not read.';
  return existsSync(join(directory, INSTALL_CONFIG))
    ? 'has an install-config.yaml beside generated manifests, so the installer may discard them. Move one of the two away.'
    : undefined;
}

/** Runs `create manifests` with the user's folders out of its way. Unless that succeeds, all is put back. */
async function generate({ directory, installer, installerArgs, tell }: InstallRequest, safe: string): Promise<number> {
  // The other arguments belong to the target.
  const logLevel = installerArgs.filter(
    (arg, index) => arg.startsWith('--log-level') || installerArgs[index - 1] === '--log-level',
  );
  const args = ['create', 'manifests', '--dir', directory, ...logLevel];
  try {
    setAside(directory, safe);
    const { exitCode, interruption } = await runInstaller(installer, args, 'stderr');
    if (exitCode !== 0) return exitCode;
    if (interruption) return exitCodeFor(interruption);
    if (!isGenerated(directory)) throw new UsageError(`${installer} wrote no ${CLUSTER_CONFIG}.`);
    for (const [name, origin] of filesUnder(safe, MANIFEST_FOLDERS)) layOver(directory, name, origin, safe);
    forgetExtras(directory);
    endSetAside(safe);
    return 0;
  } finally {
    if (abandonedSafe(directory) === safe) {
      restore(directory, safe);
      tell('The manifests were not generated. Your files are back in place.');
    }
  }
}

async function provision(request: InstallRequest, target: InstallTarget, safe: string): Promise<number> {
  const { directory, installer, installerArgs, stdoutIsData, tell } = request;
  const checked = join(safe, 'checked');
  keepCopy(directory, checked);
  const args = [...target.command, '--dir', directory, ...installerArgs];
  const { exitCode, interruption } = await runInstaller(installer, args, stdoutIsData ? 'stderr' : 'stdout');
  if (!installLayoutOf(diskFileSystem, directory)) forgetExtras(directory);
  if (exitCode !== 0 && !interruption) {
    const log = join(directory, '.openshift_install.log');
    tell(`The installer failed. To look for the cause:\npreflint diagnose ${shellPath(log)} ${shellPath(checked)}`);
  }
  return exitCode;
}

function openSafe({ directory, tell }: InstallRequest, isSource: boolean): string {
  const safe = newSafe(directory);
  if (!isSource) return safe;
  keepCopy(directory, safe);
  tell(`Your files are kept in ${shownPath(safe)}.`);
  if (existsSync(join(directory, METADATA)))
    tell(
      `This directory was used for an install before. To destroy that cluster, you need the ${METADATA} that is among those files.`,
    );
  return safe;
}

/** Resolves to the exit code: the installer's own, once it has run. */
export async function install(given: InstallRequest): Promise<number> {
  const request = { ...given, directory: resolve(given.directory) };
  const { directory, remove, checkOnly, tell } = request;
  const abandoned = abandonedSafe(directory);
  if (abandoned) {
    restore(directory, abandoned);
    tell('Put back the files that an unfinished run had set aside.');
  }

  const installTarget = request.target ?? defaultTargetIn(directory);
  const target = targetOf(installTarget, request);
  const obstacle = obstacleIn(directory, target);
  if (obstacle) throw new UsageError(`${shownPath(directory)} ${obstacle}`);
  const { agent = false, userProvisioned } = target;
  const folders = request.extraFolders.map((folder) => resolve(folder));
  const extras = extrasOf(folders, { directory, agent, tell });
  const release = request.check.release ?? installerRelease(request.installer, tell);
  const subject = { directory, agent, extras, options: { ...request.check, release, userProvisioned, installTarget } };
  const stop = async (result: CheckResult, message: string): Promise<number> => {
    await request.report(result);
    tell(`Stopped after the check. ${message}`);
    return request.exitCodeOf(result);
  };

  const source = isGenerated(directory) ? undefined : await checkSource(subject, removalMatcher(remove));
  if (source && (request.exitCodeOf(source) !== 0 || (agent && checkOnly))) return stop(source, 'Nothing was changed.');

  const safe = openSafe(request, source !== undefined);
  const failure = source && !agent ? await generate(request, safe) : 0;
  if (failure !== 0) return failure;
  layExtras(directory, extras, safe, tell);
  const idlePatterns = removeMatching(directory, remove, safe);
  if (source) for (const pattern of idlePatterns) tell(`--remove ${pattern} matches no manifest.`);

  const result = await checkComplete(subject, source);
  if (request.exitCodeOf(result) !== 0 || checkOnly)
    return stop(result, 'Nothing was provisioned, and the same command resumes from here.');
  await request.report(result);
  return provision(request, target, safe);
}
