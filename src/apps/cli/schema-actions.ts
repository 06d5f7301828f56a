// What the `schemas` commands do and print.

import { EMBEDDED_RELEASES, releaseNamed } from '../../core/releases.ts';
import { counted } from '../../core/wording.ts';
import { printable } from '../../report/printable.ts';
import { embeddedKindFiles } from '../../schema/embedded-openshift.ts';
import { listSets, saveSets } from '../../schema/exact/cached-sets.ts';
import { importSchemas } from '../../schema/exact/import.ts';
import { pinnedTargets } from '../../schema/exact/pins.ts';
import { type PullOptions, pullSchemas } from '../../schema/exact/pull.ts';
import { type TargetOptions, titleOfTarget } from '../../schema/exact/targets.ts';
import type { SetSummary } from '../../schema/exact/write-set.ts';
import { tell } from './messages.ts';
import { print } from './stdout.ts';

const PROGRESS_LINES = 4;

const describe = ({ target, kinds, folder }: SetSummary): string =>
  `${titleOfTarget(target)}: ${counted(kinds, 'kind')} in ${folder}`;

/** A terminal gets one line that counts up; a log gets a few. */
function showProgress(done: number, total: number): void {
  const text = `Fetched ${done} of ${counted(total, 'file')}.`;
  if (process.stderr.isTTY) process.stderr.write(`\x1b[K${done < total ? `${text}\r` : ''}`);
  else if (done === total || done % Math.ceil(total / PROGRESS_LINES) === 0) tell(text);
}

export async function pull(options: PullOptions): Promise<void> {
  const result = await pullSchemas({ ...options, onProgress: showProgress });
  tell(`${result.upToDate ? 'Already have' : 'Pulled'} ${describe(result)}.`);
}

export function importPaths(paths: readonly string[], options: TargetOptions): void {
  for (const set of importSchemas(paths, options)) tell(`Imported ${describe(set)}.`);
}

export function save(folder: string, options: TargetOptions): void {
  for (const set of saveSets(folder, options)) tell(`Saved ${describe(set)}.`);
}

export function list(): void {
  const [oldest, newest] = [EMBEDDED_RELEASES.from, EMBEDDED_RELEASES.to].map((id) => releaseNamed(id).kubernetes.id);
  const sets = listSets({});
  const isPulled = (target: string): boolean =>
    sets.some((set) => !(set instanceof Error) && set.target === target && set.origin === 'pulled');
  const rows: (readonly [string, string])[] = [
    ['embedded', `Kubernetes ${oldest} to ${newest}, and ${embeddedKindFiles().size} kinds of OpenShift`],
    ...sets.map((set): [string, string] =>
      set instanceof Error ? ['unusable', set.message] : [set.origin, describe(set)],
    ),
    ...pinnedTargets()
      .filter((target) => !isPulled(target))
      .map((target): [string, string] => ['not pulled', titleOfTarget(target)]),
  ];
  print(rows.map(([state, text]) => `${state.padEnd(12)}${printable(text)}\n`).join(''));
}
