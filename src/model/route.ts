/** What happens to a file on its way to a cluster. With nothing set, it arrives as it is written. */
export interface Route {
  /** Matches what is filled in on the way. */
  fills?: RegExp;
  /** Its objects are laid over others, or compared with them, so any field may be left out. */
  isPartial?: boolean;
  /** What merges its objects into those of the cluster where these exist, and creates them where not. */
  mergedBy?: string;
  /** Its objects are laid over those of the cluster, or compared with them, and created only where there are none. */
  isOverlay?: boolean;
  /** A patch that cannot be seen may add to its objects. */
  mayBePatched?: boolean;
  /** A script applies it, and makes other objects before or after. */
  isOneStep?: boolean;
  /** It belongs to a chart that is given values from outside. */
  getsValues?: boolean;
  /** It lies among test data or documentation, where the files of a folder are alternatives. */
  isSample?: boolean;
  /** Why it seems to go nowhere. Completes "This is a warning because". */
  nowhere?: string;
}

export type Routes = (file: string) => Route;
