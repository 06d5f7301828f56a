import type { CachingFileSystem } from './input-file.ts';

/** Beyond this, reading a file twice costs less than the memory that keeping it would. */
const MAX_BYTES = 8 * 2 ** 20;

export interface ReadAhead extends CachingFileSystem {
  /** Reads a file before its turn. The next `read` of it gets the same bytes, without going to the disk again. */
  peek(path: string): Uint8Array;
}

export function withReadAhead(files: CachingFileSystem): ReadAhead {
  const held = new Map<string, Uint8Array>();
  let room = MAX_BYTES;
  return {
    typeOf: (path) => files.typeOf(path),
    list: (directory) => files.list(directory),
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
