/** A message, and where it stands. Until a report is made, its text is raw and may hold secrets. */
export interface Evidence {
  /** The log as it was named, or its path inside a bundle. */
  log: string;
  line: number;
  text: string;
}
