/** Somewhere that holds files as `OWNER/REPOSITORY/COMMIT/PATH`. */
export interface Mirror {
  /** Safe to print: it has no credentials. */
  name: string;
  read(path: string): Promise<Uint8Array>;
  /** Gives up whatever is still being read. */
  close?(): Promise<void>;
}
