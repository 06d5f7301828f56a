import type { Cluster } from '../model/cluster.ts';
import type { Fix } from './fix.ts';
import type { Path } from './json.ts';
import type { CheckOptions } from './options.ts';
import type { ReleaseRange } from './releases.ts';
import type { Outcome, Severity } from './result.ts';
import type { Subject } from './source-file.ts';

/** What would have happened. */
export interface Effect {
  outcome: Outcome;
  /** Completes "If installed: …". */
  consequence: string;
  /** What the user would have met in a log. */
  logLine?: string;
  /** Replaces this effect where bootstrap creates the objects. */
  duringInstall?: Effect;
}

export interface Place {
  at: Subject;
  path: Path;
  /** Points at the key instead of its value. */
  part?: 'key';
}

export interface Problem extends Place {
  /** The fault. Put users' values through `quote`. */
  message: string;
  /** The remedy, as a sentence. This and the next two default to the rule's. */
  help?: string;
  severity?: Severity;
  effect?: Effect;
  fix?: Fix;
  /** It concerns the run, so of the problems with its message only the first is listed. */
  oncePerRun?: boolean;
  related?: readonly (Place & { message: string })[];
}

export type Reporter = (problem: Problem) => void;

/** The text of one manifest, or some files by path with the options to check them with. */
export type Example = string | { files: Readonly<Record<string, string>>; options?: CheckOptions };

export interface Rule {
  /** `family/what-is-wrong`, which is also its file below rules/. */
  id: string;
  severity: Severity;
  summary: string;
  why: string;
  /** Where upstream the fact comes from. */
  source: string;
  /** The rule runs only on these. */
  releases?: ReleaseRange;
  /** Its verdict on an object depends on nothing else but the release and the layout, so an editor can keep it. */
  judgesEachAlone?: boolean;
  /** Such a rule runs only where there is one of these kinds (`Deployment.apps`) or structs (`core.Probe`). */
  topics?: readonly string[];
  /** Left out by notes, which predict nothing. */
  effect?: Effect;
  help: string;
  /** The tests run both. */
  examples: { failing: Example; passing: Example };
  /**
   * Pure: it reads the cluster and reports. Positions, redaction and formats are the engine's.
   * Only the `suppression/` rules lack one, since the engine raises them itself.
   */
  check?(cluster: Cluster, report: Reporter): void;
}

export interface Family {
  name: string;
  about: string;
  /** A family's code is loaded only for a cluster that it has something to say about. */
  concerns(cluster: Cluster): boolean;
  load(): Promise<{ rules: readonly Rule[] }>;
}
