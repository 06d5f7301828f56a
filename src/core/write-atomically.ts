import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { reasonOf, UsageError } from './errors.ts';

/** Writes beside the file and then renames, so that it is never seen half written. Links, owner and mode are kept. */
export function writeAtomically(path: string, content: string | Uint8Array, modeIfNew?: number): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
  try {
    const before = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, must not be replaced.
    if (before && !before.isFile()) {
      writeFileSync(path, content);
      return;
    }
    const mode = before?.mode ?? modeIfNew;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(draft, content, { flag: 'wx', mode });
    if (before && process.getuid?.() === 0) chownSync(draft, before.uid, before.gid);
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new UsageError(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}
