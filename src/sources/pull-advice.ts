// Which published set would bring the schema of a kind.

import type { Cluster, Resource } from '../model/cluster.ts';
import { payloadKind } from '../model/facts/payload-kinds.ts';
import { pinnedFileNames, pinnedTargets } from '../schema/exact/pins.ts';
import { isTalosTarget, openShiftTarget, talosTarget } from '../schema/exact/targets.ts';

/** Generated CRD files are named `group_plural.yaml`. */
function bringsKind(target: string, objects: readonly Resource[]): boolean {
  const names = pinnedFileNames(target);
  return objects.some(({ group, kind }) =>
    ['s', 'es'].some((ending) => names.has(`${group}_${kind.toLowerCase()}${ending}.yaml`)),
  );
}

/** The targets that can be pulled, and have a schema for some of these unchecked objects. */
export function targetsWorthPulling(cluster: Cluster, unchecked: readonly Resource[]): string[] {
  const { release, schemas, talos, installConfig } = cluster;
  const pinned = pinnedTargets();
  const lacksOwnKinds =
    release.distribution !== 'kubernetes' && schemas.tier === 'embedded' && unchecked.some(payloadKind);
  const ofTalos = talos?.versionFrom === 'flag' ? talosTarget(talos.version) : pinned.findLast(isTalosTarget);
  return pinned.filter((target) =>
    isTalosTarget(target)
      ? // OpenShift brings a Cluster API of its own.
        target === ofTalos && !installConfig && bringsKind(target, unchecked)
      : target === openShiftTarget(release) && lacksOwnKinds,
  );
}
