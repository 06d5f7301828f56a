// What `preflint check` does instead of a plain report when it is asked to change files.
import { statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { entryOf, formatBaseline, readBaseline } from '../engine/baseline.ts';
import { check } from '../engine/check.ts';
import { type FixOptions, fix } from '../engine/fixes/fix.ts';
import type { CheckOptions } from '../engine/options.ts';
import type { CheckResult } from '../engine/result.ts';
import { diskFileSystem } from '../input/file-system.ts';
import { formatDiff } from '../report/diff.ts';
import { counted } from '../support/wording.ts';
import { writeAtomically } from '../support/write-atomically.ts';
import { tell } from './messages.ts';

export async function fixFiles(options: FixOptions): Promise<CheckResult> {
  const { applied, files, result } = await fix({
    ...options,
    write: (path, content, origin) => writeAtomically(path, content, statSync(origin).mode),
  });
  tell(
    applied > 0 ? `Made ${counted(applied, 'fix', 'fixes')} in ${counted(files.length, 'file')}.` : 'Nothing to fix.',
  );
  return result;
}

/** Resolves to the findings of the files as they still are. */
export async function showDiff(options: FixOptions): Promise<CheckResult> {
  const { applied, files, result } = await fix(options);
  process.stdout.write(formatDiff(files, process.cwd()));
  tell(
    applied > 0
      ? `--fix would make ${counted(applied, 'fix', 'fixes')} in ${counted(files.length, 'file')}.`
      : 'Nothing to fix.',
  );
  return applied > 0 ? check(options) : result;
}

/** Entries for files outside the checked paths are kept. Resolves to the findings with the new baseline applied. */
export async function writeBaseline(file: string, options: CheckOptions): Promise<CheckResult> {
  const [cwd, path] = [process.cwd(), resolve(file)];
  const earlier = diskFileSystem.typeOf(path) ? readBaseline(diskFileSystem, cwd, path).entries : [];
  const checked = (options.paths?.length ? options.paths : ['.']).map((one) => resolve(one) + sep);
  const { findings } = await check({ ...options, baseline: false });
  const accepted = findings.filter(({ severity }) => severity !== 'note').map((finding) => entryOf(finding, cwd, path));
  const rewritten = new Set(accepted.map((entry) => entry.file));
  const elsewhere = earlier.filter(
    (entry) =>
      !rewritten.has(entry.file) &&
      !checked.some((prefix) => (resolve(dirname(path), entry.file) + sep).startsWith(prefix)),
  );
  writeAtomically(path, formatBaseline([...elsewhere, ...accepted]));
  tell(`Wrote ${counted(accepted.length, 'finding')} to ${file}.`);
  return check({ ...options, baseline: path });
}
