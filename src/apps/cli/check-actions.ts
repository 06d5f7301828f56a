// What `preflint check` does instead of a plain report when it is asked to change files.

import { accessSync, constants, existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { diskFileSystem } from '../../core/file-system.ts';
import type { CheckOptions } from '../../core/options.ts';
import { displayPath } from '../../core/paths.ts';
import type { CheckResult } from '../../core/result.ts';
import { encodeSource, type SourceFile } from '../../core/source-file.ts';
import { counted } from '../../core/wording.ts';
import { writeAtomically } from '../../core/write-atomically.ts';
import { entryOf, formatBaseline, readBaseline } from '../../engine/baseline.ts';
import { type FixedFile, type FixOptions, type FixResult, fixWith } from '../../engine/fixes/fix.ts';
import { diffOf } from '../../report/diff.ts';
import { check, REGISTRY } from '../check.ts';
import { tell } from './messages.ts';
import { print } from './stdout.ts';

/** Replacing a file takes leave to write to its folder only, but whoever made it read-only meant it. */
function isWritable(path: string): boolean {
  try {
    for (const needed of [path, dirname(realpathSync(path))]) accessSync(needed, constants.W_OK);
    return (statSync(path).mode & 0o222) !== 0;
  } catch {
    return false;
  }
}

/** The changed file comes last, so that no object is ever in neither. */
function writeAllOrNone(changed: SourceFile, added: readonly SourceFile[]): void {
  const { mode } = statSync(changed.path);
  const fresh = added.filter(({ path }) => !existsSync(path));
  try {
    for (const file of [...fresh, changed]) writeAtomically(file.path, encodeSource(file), mode);
  } catch (error) {
    for (const { path } of fresh) rmSync(path, { force: true });
    throw error;
  }
}

const fixCount = ({ applied, files }: FixResult): string =>
  `${counted(applied, 'fix', 'fixes')} in ${counted(files.length, 'file')}`;

export async function fixFiles(options: FixOptions): Promise<CheckResult> {
  const readOnly = new Set<string>();
  const fixed = await fixWith(REGISTRY, {
    ...options,
    mayChange(path) {
      if (!isWritable(path)) readOnly.add(path);
      return !readOnly.has(path);
    },
    write: writeAllOrNone,
  });
  for (const path of readOnly) tell(`${displayPath(process.cwd(), path)} is read-only, and was left as it is.`);
  if (fixed.applied > 0) tell(`Made ${fixCount(fixed)}.`);
  else if (readOnly.size === 0) tell('Nothing to fix.');
  return fixed.result;
}

/** A patch must name the file that a link leads to, and only once. */
function behindLinks(files: readonly FixedFile[]): FixedFile[] {
  const real = files.map(({ before, after }) => {
    const path = before ? realpathSync(after.path) : join(realpathSync(dirname(after.path)), basename(after.path));
    return { before: before && { ...before, path }, after: { ...after, path } };
  });
  return [...new Map(real.map((file) => [file.after.path, file])).values()];
}

/** Resolves to the findings of the files as they still are. */
export async function showDiff(options: FixOptions): Promise<CheckResult> {
  const fixed = await fixWith(REGISTRY, options);
  const diffs = behindLinks(fixed.files).map((file) => diffOf(file, process.cwd()));
  print(diffs.map(({ text }) => text).join(''));
  for (const { name } of diffs.filter(({ applies }) => !applies))
    tell(`The diff of ${name} is for reading only: it hides or re-encodes some of the file's text. Use --fix.`);
  tell(fixed.applied > 0 ? `--fix would make ${fixCount(fixed)}.` : 'Nothing to fix.');
  return fixed.applied > 0 ? check(options) : fixed.result;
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
