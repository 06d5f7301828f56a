// What `diagnose --format json` prints. Later releases only add to it.
import type { Finding } from '../../core/result.ts';
import type { Evidence } from './track/evidence.ts';

export interface Culprit {
  message: string;
  /** The manifest's name, where the log gives one. */
  manifest?: string;
  /** Its place in the checked directory, relative to the working directory. */
  file?: string;
  line?: number;
  /** With a `finding`, the rule of that. Without, the one that is likely, if any is. */
  rule?: string;
  help: string;
  /** From what was seen to its root, each step caused by the next. */
  chain: string[];
  /** Manifests and operators that fail only because of this. */
  affected: string[];
  /** The last time that the log told of it, with secrets hidden. */
  evidence: Evidence;
  finding?: Finding;
}

export interface Diagnosis {
  version: 1;
  /** The logs that were understood. */
  logs: string[];
  culprits: Culprit[];
  /** How often a manifest failed and was then created. */
  healed: number;
  notes: string[];
}
