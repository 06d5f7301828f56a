// Runs openshift-install.
import { spawn, spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { isIn, KNOWN_RELEASES, readOpenShiftVersion } from '../cluster/release.ts';
import { reasonOf, UsageError } from '../support/errors.ts';

const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface Ending {
  exitCode: number;
  /** We were asked to stop meanwhile, whatever the installer made of it. */
  interrupted: boolean;
}

const cannotRun = (installer: string, error: unknown): UsageError =>
  new UsageError(`Cannot run ${installer}: ${reasonOf(error)}. Name the installer with --installer.`);

/** The version in the first line of `openshift-install version`, if it is a release that preflint knows. */
export function installerRelease(installer: string): string | undefined {
  const { error, status, stdout } = spawnSync(installer, ['version'], { encoding: 'utf8', timeout: 60_000 });
  if (error || status !== 0) throw cannotRun(installer, error ?? `"version" exited with ${status}`);
  const version = stdout.split('\n')[0]?.trim().split(' ').at(-1) ?? '';
  const release = readOpenShiftVersion(version);
  return release && isIn(release, KNOWN_RELEASES) ? version : undefined;
}

/** Runs it on our terminal, passes signals on, and waits for it to end. */
export function runInstaller(
  installer: string,
  args: readonly string[],
  stdout: 'inherit' | 2 = 'inherit',
): Promise<Ending> {
  const child = spawn(installer, args, { stdio: ['inherit', stdout, 'inherit'] });
  let received: NodeJS.Signals | undefined;
  const forward = (signal: NodeJS.Signals): void => {
    received = signal;
    // A terminal sends Ctrl-C to the installer itself, and a second one would cut its clean-up short.
    if (signal !== 'SIGINT' || !isatty(0)) child.kill(signal);
  };
  for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);
  return new Promise<Ending>((resolve, reject) => {
    child.on('error', (error) => reject(cannotRun(installer, error)));
    child.on('exit', (code, signal) => {
      const cause = signal ?? received;
      resolve({ exitCode: code || (cause ? 128 + constants.signals[cause] : 0), interrupted: received !== undefined });
    });
  }).finally(() => {
    for (const signal of FORWARDED_SIGNALS) process.off(signal, forward);
  });
}
