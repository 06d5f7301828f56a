// Runs openshift-install.
import { spawn, spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { reasonOf, UsageError } from '../../core/errors.ts';
import { isTooOld, readRelease, versionOf } from '../../core/releases.ts';

const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface Ending {
  exitCode: number;
  /** The signal that asked us to stop meanwhile, whatever the installer made of it. */
  interruption?: NodeJS.Signals;
}

export const exitCodeFor = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

const cannotRun = (installer: string, error: unknown): UsageError =>
  new UsageError(`Cannot run ${installer}: ${reasonOf(error)}. Name the installer with --installer.`);

/** The line that names the program, or for a build without a version, the tag of its release image. */
const VERSION_LINE = /^(?:.*openshift\S*install\S* |\S+ (?:version )?|release image \S+:)(v?[4-9]\.\d+\S*)\s*$/m;

/** The release that `openshift-install version` names, or the oldest that preflint knows. */
export function installerRelease(installer: string, tell: (message: string) => void): string | undefined {
  const { error, status, stdout } = spawnSync(installer, ['version'], { encoding: 'utf8', timeout: 60_000 });
  if (error || status !== 0) throw cannotRun(installer, error ?? `"version" exited with ${status}`);
  const version = VERSION_LINE.exec(stdout)?.[1] ?? '';
  const release = readRelease(version);
  if (!release) {
    tell('The installer names no release that preflint knows. Give one with --release.');
    return undefined;
  }
  if (!isTooOld(release)) return version;
  const nearest = versionOf(release);
  tell(`preflint does not know release ${version}, and checks against ${nearest}.`);
  return nearest;
}

/** Runs it on our terminal, passes signals on, and waits for it to end. */
export function runInstaller(installer: string, args: readonly string[], stdout: 'stdout' | 'stderr'): Promise<Ending> {
  let received: NodeJS.Signals | undefined;
  const forward = (signal: NodeJS.Signals): void => {
    received = signal;
    // A terminal sends Ctrl-C to the installer itself, and a second one would cut its clean-up short.
    if (signal !== 'SIGINT' || !isatty(0)) child.kill(signal);
  };
  // Listening comes first, or a signal just after the start would end us and leave the installer running.
  for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);
  const child = spawn(installer, args, { stdio: ['inherit', process[stdout].fd, 'inherit'] });
  return new Promise<Ending>((resolve, reject) => {
    child.on('error', (error) => reject(cannotRun(installer, error)));
    child.on('exit', (code, signal) =>
      resolve({ exitCode: signal ? exitCodeFor(signal) : (code ?? 0), interruption: received }),
    );
  }).finally(() => {
    for (const signal of FORWARDED_SIGNALS) process.off(signal, forward);
  });
}
