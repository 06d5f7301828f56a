// Names the thing that a set of schemas describes, such as `openshift-4.20` or `talos-1.12`.
import { parseRelease, type Release } from '../../cluster/release.ts';
import { UsageError } from '../../support/errors.ts';
import { quote } from '../../support/wording.ts';

export interface TargetOptions {
  /** An OpenShift or OKD release, such as `4.20`. */
  release?: string;
  /** A Talos version, such as `1.12`. */
  talos?: string;
}

/** OKD shares OpenShift's set, in which it is a feature set. */
export const openShiftTarget = ({ minor }: Release): string => `openshift-4.${minor}`;

export const talosTarget = (version: string): string => `talos-${/^v?(\d+\.\d+)/.exec(version)?.[1] ?? version}`;

export const isTalosTarget = (target: string): boolean => target.startsWith('talos-');

export const versionOfTarget = (target: string): string => target.slice(target.indexOf('-') + 1);

export const titleOfTarget = (target: string): string =>
  `${isTalosTarget(target) ? 'Talos' : 'OpenShift'} ${versionOfTarget(target)}`;

export const pullCommandFor = (target: string): string =>
  `preflint schemas pull ${isTalosTarget(target) ? '--talos' : '--release'} ${versionOfTarget(target)}`;

export function targetNamedBy({ release, talos }: TargetOptions): string | undefined {
  if (release !== undefined && talos !== undefined) throw new UsageError('Give --release or --talos, not both.');
  if (release !== undefined) return openShiftTarget(parseRelease(release));
  if (talos === undefined) return undefined;
  if (/^v?\d+\.\d+(?:\.[\w.-]+)?$/.test(talos)) return talosTarget(talos);
  throw new UsageError(`Unknown Talos version ${quote(talos)}. Give one such as 1.12.`);
}
