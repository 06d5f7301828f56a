import { basename, dirname } from 'node:path';
import type { DirectoryEntry } from '../core/file-system.ts';
import { memoize } from '../core/memoize.ts';
import type { CachingFileSystem } from './input-file.ts';

/** Beyond this, reading a file twice costs less than the memory that keeping it would. */
const MAX_BYTES = 8 * 2 ** 20;

export interface ReadAhead extends CachingFileSystem {
  /** Reads a file before its turn. The next `read` of it gets the same bytes, without going to the disk again. */
  peek(path: string): Uint8Array;
}

/** Some file systems take two spellings for one name. */
const folded = (name: string): string => name.normalize().toLowerCase();

const foldedNamesOf = memoize((entries: DirectoryEntry[]) => new Set(entries.map(({ name }) => folded(name))));

/** The files of one run, in which each folder is listed once. */
export function withReadAhead(files: CachingFileSystem): ReadAhead {
  const held = new Map<string, Uint8Array>();
  let room = MAX_BYTES;
  const listings = new Map<string, DirectoryEntry[]>();
  // Signs such as .git are sought in every folder, and seldom there.
  const isAbsent = (path: string): boolean => {
    const entries = listings.get(dirname(path));
    return entries !== undefined && dirname(path) !== path && !foldedNamesOf(entries).has(folded(basename(path)));
  };
  return {
    typeOf: (path) => (isAbsent(path) ? undefined : files.typeOf(path)),
    list(directory) {
      const entries = listings.get(directory) ?? files.list(directory);
      listings.set(directory, entries);
      return [...entries];
    },
    realPath: (path) => files.realPath(path),
    remembered: files.remembered?.bind(files),
    read(path) {
      const bytes = held.get(path);
      if (bytes) held.delete(path);
      return bytes ?? files.read(path);
    },
    peek(path) {
      const earlier = held.get(path);
      if (earlier) return earlier;
      const bytes = files.read(path);
      room -= bytes.length;
      if (room >= 0) held.set(path, bytes);
      return bytes;
    },
  };
}
