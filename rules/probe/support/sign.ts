import type { PodContainer, StartCommands } from '../../../src/rule-api/views.ts';

export interface SlowStart {
  /** Completes "The container …". */
  work: string;
  seconds: number;
  /** Where the manifest itself gives the time. No assumption replaces it then. */
  basis?: string;
}

export interface Sign extends SlowStart {
  shows(commands: StartCommands, container: PodContainer): boolean;
}
