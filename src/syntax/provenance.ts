// How an object that belongs to a build differs from what its file says.
import type { Path } from '../core/json.ts';

/** An object that a program has put together. */
export interface Rendered {
  type: 'rendered';
  /** The path with the list indexes of the object's own file, which a patch may have shifted. */
  writtenPath(path: Path): Path;
  /** Whether the value at a path comes from a setting, such as a namespace, that is written into many places. */
  isShared(path: Path): boolean;
  /** Where the value at a path is a blank that a user of the chart or base is expected to fill, a sentence on how. */
  howToFill(path: Path): string | undefined;
}

/** An object as it is written, which a build that was not run would still change. */
export interface Draft {
  type: 'draft';
  /** Whether it is, or is the target of, a patch, so that any field may yet be added. */
  partial: boolean;
  /** Whether its name or namespace will be another. */
  renamed: boolean;
  mayChange(path: Path): boolean;
}
