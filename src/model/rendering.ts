import type { Path } from '../core/json.ts';
import type { Subject } from '../core/source-file.ts';
import type { ClusterInput } from './cluster-input.ts';

export interface RenderFault {
  /** The `render/` rule that reports it. */
  type: 'missing-file' | 'outside-root' | 'build-fails' | 'not-rendered';
  at: Subject;
  path: Path;
  part?: 'key';
  /** In our own words: what the program prints may hold a secret. */
  message: string;
  help?: string;
  /** Whether it may be mended by something that we cannot see. */
  doubtful?: boolean;
}

/** How a kustomization or a chart became objects. */
export interface Rendering {
  /** False where the objects are only those that could be read without the program. */
  complete: boolean;
  faults: readonly RenderFault[];
  /** Where only some files were asked for, one of them: what befalls the build concerns it too. */
  askedFor?: Subject;
}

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

export type BuiltInput = Pick<ClusterInput, 'files' | 'manifestFiles' | 'manifests'> & { rendering: Rendering };
