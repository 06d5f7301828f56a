import type { FileSystem } from './file-system.ts';

export type InstallTargetName =
  'cluster' | 'ignition-configs' | 'single-node-ignition-config' | 'agent-image' | 'agent-pxe-files';

export interface CheckOptions {
  /** Files and folders, or `-` for `stdin`. Default: the working directory. */
  paths?: readonly string[];
  /** What paths are relative to, in options and in findings. Default: the process's working directory. */
  cwd?: string;
  /** Default: the disk. */
  files?: FileSystem;
  stdin?: string | Uint8Array;
  /** An OpenShift release such as `4.20`. Default: detected, else the newest with embedded schemas. */
  release?: string;
  /** A Kubernetes version such as `1.33`, in place of `release`. */
  kubernetes?: string;
  /** A later OpenShift release or Kubernetes version. Reports only what is fine now and breaks there. */
  upgradeTo?: string;
  /** Checks plain folders as files that will be copied into an install's `manifests/`. */
  as?: 'install-extras';
  /** The install-config that such extras go with. Implies `as`. */
  installConfig?: string;
  /** What a container can download, such as `10Mbit` or `2MB`, a second. */
  bandwidth?: string;
  /** Whether workers are added by hand. Default: told from the files. */
  userProvisioned?: boolean;
  /** What the installer will be asked to create, which adds that command's own checks. Default: not known. */
  installTarget?: InstallTargetName;
  /** The config file, or false for none. Default: the nearest preflint.yaml. */
  config?: string | false;
  /** The baseline file, or false for none. Default: the one that the config file names. */
  baseline?: string | false;
  /** CRD files, OpenAPI documents, JSON Schema catalogs or saved schema sets. */
  schemas?: readonly string[];
  /** Refuses to check against embedded schemas alone. */
  requireExact?: boolean;
  /** Where pulled schemas are kept. Default: `$XDG_CACHE_HOME/preflint`. */
  cacheDirectory?: string;
  /** A Talos version such as `1.12`. */
  talos?: string;
  /** Patches to apply to each Talos machine config, in order. */
  talosPatch?: readonly string[];
  /** Whether `kustomize` and `helm` may be run. Default: true. */
  render?: boolean;
  /** The date against which certificates expire. Default: now. */
  today?: Date;
  /** The most threads to use. Default: one fewer than there are cores, where the run is large enough to gain from them. */
  jobs?: number;
  /** `I/N`: checks only the Ith of N parts, each made of whole clusters. */
  shard?: string;
  /** A git commit or branch. Checks only the clusters that the changes since then can reach. */
  changed?: string;
  /** With `changed`: where nothing has changed, checks everything. */
  allIfUnchanged?: boolean;
  /** Adds the source line to each location. */
  excerpts?: boolean;
  /** Adds its text edits to each fix. */
  changes?: boolean;
  /** Reports on the whole cluster around a named file, not on that file alone. */
  wholeClusters?: boolean;
  /** The text is what the installer is about to read, so what looks like a placeholder is a fault. */
  finalText?: boolean;
  /** Files that are not checked, but whose CRDs count as being elsewhere in the checked tree. */
  crdFiles?: readonly string[];
  /** Further folders that the checked files may name or link to. Default: their repository alone. */
  allow?: readonly string[];
  /** Any object, but the same for a series of checks. They then share what rules made of files that are parsed only once. */
  session?: object;
  /** Called with the absolute path of each file that is reported on, perhaps more than once. */
  onFile?(path: string): void;
  /** Called with the name of each set that `schemas pull` would bring for the files, perhaps more than once. */
  onSchemaSet?(name: string): void;
  /** Called once the clusters are found, with about how many files they have. */
  onStart?(files: number): void;
  /** Called as each cluster is done. */
  onProgress?(done: number, total: number): void;
}
