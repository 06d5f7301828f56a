import type { FileSystem } from '../input/file-system.ts';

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
  /** Checks plain folders as files that will be copied into an install's `manifests/`. */
  as?: 'install-extras';
  /** The install-config that such extras go with. Implies `as`. */
  installConfig?: string;
  /** What a container can download, such as `10Mbit` or `2MB`, a second. */
  bandwidth?: string;
  /** Whether workers are added by hand. Default: told from the files. */
  userProvisioned?: boolean;
  /** Adds the source line to each location. */
  excerpts?: boolean;
}
