import type { InstallTargetName } from '../../core/options.ts';

export interface InstallTarget {
  command: readonly string[];
  /** The agent-based installer has no `create manifests`: it reads the source files, and takes extras from `openshift/`. */
  agent?: true;
  userProvisioned?: true;
}

export const TARGETS = {
  cluster: { command: ['create', 'cluster'] },
  'ignition-configs': { command: ['create', 'ignition-configs'], userProvisioned: true },
  'single-node-ignition-config': { command: ['create', 'single-node-ignition-config'], userProvisioned: true },
  'agent-image': { command: ['agent', 'create', 'image'], agent: true },
  'agent-pxe-files': { command: ['agent', 'create', 'pxe-files'], agent: true },
} satisfies Record<InstallTargetName, InstallTarget>;

export type TargetName = keyof typeof TARGETS;
