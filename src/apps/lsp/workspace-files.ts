import { statSync } from 'node:fs';
import { diskFileSystem, memoryFileSystem } from '../../core/file-system.ts';
import { isWithin } from '../../core/paths.ts';
import type { CachingFileSystem, InputFile } from '../../syntax/input-file.ts';

/** Changes whenever the file does: its text where it is open, else what the disk says of it. */
type Stamp = readonly (string | number | undefined)[];

function stampOf(path: string): Stamp {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs];
  } catch {
    return [undefined];
  }
}

/** The disk as an editor sees it: open files have their unsaved text, and nothing is parsed twice unless it changed. */
export class WorkspaceFiles {
  private readonly parsed = new Map<string, { stamp: Stamp; file: InputFile }>();

  /** `open` has the text of each open file, by path. */
  view(open: Readonly<Record<string, string>>): CachingFileSystem {
    // A check asks for a file more than once.
    const seen = new Map<string, InputFile>();
    return {
      ...memoryFileSystem(open, undefined, diskFileSystem),
      remembered: (path, read) => {
        const again = seen.get(path);
        if (again) return again;
        const stamp = Object.hasOwn(open, path) ? [open[path]] : stampOf(path);
        const known = this.parsed.get(path);
        const file = known?.stamp.every((part, index) => part === stamp[index]) ? known.file : read();
        if (file !== known?.file) this.parsed.set(path, { stamp, file });
        seen.set(path, file);
        return file;
      },
    };
  }

  hasReadBelow(folder: string): boolean {
    return [...this.parsed.keys()].some((path) => isWithin(folder, path));
  }

  forget(path: string): void {
    this.parsed.delete(path);
  }
}
