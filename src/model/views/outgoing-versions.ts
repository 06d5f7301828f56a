import { once } from '../../core/memoize.ts';
import { type Release, releasesAfter } from '../../core/releases.ts';
import { apiLivesByKind } from '../../schema/builtin/api-history.ts';
import type { Cluster, Resource } from '../cluster.ts';
import { isServed } from './served-versions.ts';

export interface OutgoingVersion {
  resource: Resource;
  /** The first release that does not serve it. */
  removal: Release;
  /** The apiVersion that takes its place. */
  instead?: string;
}

/** A kind with no successor, as PodSecurityPolicy was, is deprecated this many releases before it goes. */
const NOTICE = 4;

const versionsThatEnd = once(
  () =>
    new Set(
      [...apiLivesByKind()].flatMap(([kind, lives]) =>
        lives.flatMap(({ apiVersion, to }) => (to ? `${apiVersion}/${kind}` : [])),
      ),
    ),
);

/** The objects in a version of Kubernetes' own API that the target serves, and has deprecated. */
export function versionsOnTheWayOut({ resources, release }: Cluster): OutgoingVersion[] {
  const endingVersions = versionsThatEnd();
  return resources
    .filter(({ versionKind }) => endingVersions.has(versionKind))
    .flatMap((resource) => {
      const lives = apiLivesByKind().get(resource.kind) ?? [];
      const life = lives.find(({ apiVersion }) => apiVersion === resource.apiVersion);
      const removal = life?.to && isServed(life, release) && releasesAfter(release).find((one) => !isServed(life, one));
      if (!removal) return [];
      const successors = lives.filter((other) => isServed(other, removal));
      // autoscaling/v1 outlives the betas of v2, but is no step forward.
      const instead = successors.find(
        (other) => isServed(other, release) && lives.indexOf(other) < lives.indexOf(life),
      );
      const isDeprecated = instead || (successors.length === 0 && removal.ordinal - release.ordinal <= NOTICE);
      return isDeprecated ? [{ resource, removal, instead: instead?.apiVersion }] : [];
    });
}
