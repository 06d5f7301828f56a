import type { Json, Path } from './json.ts';

/** A change to the problem's subject, said in terms of its value. The engine makes it as a text edit. */
export type Edit =
  /** Replaces the value at `path`, or adds its last key to the map that lacks it. */
  | { op: 'set'; path: Path; value: Json }
  /** Replaces the scalar at `path` with YAML text, for a spelling such as `0644`. */
  | { op: 'spell'; path: Path; text: string }
  /** Puts quotes around the scalar at `path`, as it is written. */
  | { op: 'quote'; path: Path }
  | { op: 'wrap-in-list'; path: Path }
  /** Gives each document of the subject's file a file of its own. */
  | { op: 'split-file' };

export interface Fix {
  /** A few words in the imperative, with nothing of the user's in them. */
  title: string;
  /** A fix that needs judgement is applied only when its rule is named. */
  certain: boolean;
  edit: Edit;
}
