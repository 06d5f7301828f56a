export interface TalosModel {
  /** Such as "1.12". */
  version: string;
}
