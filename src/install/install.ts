// The pre-step: check, generate, lay the user's files over the result, check again, and only then provision.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { CheckOptions } from '../engine/options.ts';
import type { CheckResult } from '../engine/result.ts';
import { displayPath } from '../engine/stored-file.ts';
import { diskFileSystem } from '../input/file-system.ts';
import { AGENT_CONFIG, INSTALL_CONFIG, installLayoutOf } from '../input/install-directory.ts';
import { UsageError } from '../support/errors.ts';
import { checkDirectory } from './check-directory.ts';
import {
  changedExtras,
  type Extras,
  extrasOf,
  layOver,
  mirroredFiles,
  recordExtras,
  removeMatching,
} from './extras.ts';
import { type Ending, installerRelease, runInstaller } from './installer.ts';
import { abandonedSafe, endSetAside, keepCopy, newSafe, restore, setAside } from './safe.ts';
import { type InstallTarget, TARGETS, type TargetName } from './targets.ts';

export interface InstallRequest {
  directory: string;
  installer: string;
  installerArgs: readonly string[];
  /** Default: `agent-image` beside an agent-config.yaml, else `cluster`. */
  target?: TargetName;
  extraFolders: readonly string[];
  remove: readonly string[];
  checkOnly: boolean;
  check: CheckOptions;
  exitCodeOf(result: CheckResult): number;
  report(result: CheckResult): Promise<void>;
  tell(message: string): void;
}

const shown = (path: string): string => displayPath(process.cwd(), path);

/** For a command that the user may paste. */
const shellWord = (word: string): string =>
  /^[\w./@+][\w./@+-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** Whether the manifests have still to be generated. */
function isSource(directory: string, target: InstallTarget): boolean {
  const layout = installLayoutOf(diskFileSystem, directory);
  if (!layout)
    throw new UsageError(
      `${shown(directory)} has neither an install-config.yaml nor generated manifests. An earlier run keeps copies under .preflint/.`,
    );
  if (layout === 'generated' && target.agent)
    throw new UsageError(
      `${shown(directory)} holds generated manifests, which the agent-based installer does not read.`,
    );
  if (layout === 'generated' && existsSync(join(directory, INSTALL_CONFIG))) {
    throw new UsageError(
      `${shown(directory)} has an install-config.yaml beside generated manifests, so the installer would discard them. Move one of the two away.`,
    );
  }
  return layout === 'source';
}

/** Runs `create manifests` with the user's folders out of its way. Unless that succeeds, all is put back. */
async function generate({ directory, installer, installerArgs }: InstallRequest, safe: string): Promise<Ending> {
  // The other arguments belong to the target.
  const logLevel = installerArgs.filter(
    (arg, index) => arg.startsWith('--log-level') || installerArgs[index - 1] === '--log-level',
  );
  setAside(directory, safe);
  let generated = false;
  try {
    const ending = await runInstaller(installer, ['create', 'manifests', '--dir', directory, ...logLevel], 2);
    if (ending.exitCode !== 0) return ending;
    if (installLayoutOf(diskFileSystem, directory) !== 'generated')
      throw new UsageError(`${installer} wrote no manifests/cluster-config.yaml.`);
    layOver(directory, new Map(mirroredFiles(safe)), safe);
    generated = true;
    return ending;
  } finally {
    if (generated) endSetAside(safe);
    else restore(directory, safe);
  }
}

async function provision(request: InstallRequest, target: InstallTarget, safe: string): Promise<number> {
  const { directory, installer, installerArgs, tell } = request;
  const checked = join(safe, 'checked');
  keepCopy(directory, checked);
  const { exitCode, interrupted } = await runInstaller(installer, [
    ...target.command,
    '--dir',
    directory,
    ...installerArgs,
  ]);
  if (exitCode !== 0 && !interrupted) {
    tell(
      `The installer failed. To look for the cause:\npreflint diagnose ${[join(directory, '.openshift_install.log'), checked].map(shown).map(shellWord).join(' ')}`,
    );
  }
  return exitCode;
}

function applyEdits({ directory, remove, tell }: InstallRequest, extras: Extras, safe: string, resumed: boolean): void {
  layOver(directory, resumed ? changedExtras(directory, extras) : extras, safe);
  recordExtras(directory, extras);
  for (const pattern of remove)
    if (removeMatching(directory, pattern, safe) === 0 && !resumed) tell(`--remove ${pattern} matches no manifest.`);
}

/** Resolves to the exit code: the installer's own, once it has run. */
export async function install(given: InstallRequest): Promise<number> {
  const request = { ...given, directory: resolve(given.directory) };
  const { directory, tell } = request;
  const abandoned = abandonedSafe(directory);
  if (abandoned) {
    restore(directory, abandoned);
    tell('Put back the files that an unfinished run had set aside.');
  }

  const target: InstallTarget =
    TARGETS[request.target ?? (existsSync(join(directory, AGENT_CONFIG)) ? 'agent-image' : 'cluster')];
  if (target.agent && request.remove.length > 0)
    throw new UsageError('An agent-based install generates no manifests that --remove could name.');
  const source = isSource(directory, target);
  const extras = extrasOf(
    request.extraFolders.map((folder) => resolve(folder)),
    target.agent ? 'openshift' : 'manifests',
  );
  const release = request.check.release ?? installerRelease(request.installer);
  if (!release) tell('The installer names no release that preflint knows. Give one with --release.');
  const options = { ...request.check, release, userProvisioned: target.userProvisioned };

  const stop = async (result: CheckResult, message: string): Promise<number> => {
    await request.report(result);
    tell(message);
    return request.exitCodeOf(result);
  };
  if (source) {
    const result = await checkDirectory(directory, extras, extras, options);
    if (request.exitCodeOf(result) !== 0 || (target.agent && request.checkOnly))
      return stop(result, 'Stopped after the check. Nothing was changed.');
  }

  const safe = newSafe(directory);
  if (source) tell(`Your files are kept in ${shown(safe)}.`);
  if (source && target.agent) keepCopy(directory, safe);
  if (source && !target.agent) {
    const { exitCode } = await generate(request, safe);
    if (exitCode !== 0) {
      tell('The manifests were not generated. Your files are back in place.');
      return exitCode;
    }
  }
  applyEdits(request, extras, safe, !source);

  const result = await checkDirectory(directory, extras, new Map(), options);
  if (request.exitCodeOf(result) !== 0 || request.checkOnly)
    return stop(
      result,
      'Stopped after the check; nothing was provisioned. The same command resumes from the generated manifests.',
    );
  await request.report(result);
  return provision(request, target, safe);
}
