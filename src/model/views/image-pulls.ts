// How a node resolves the name of an image: by the registries.conf and policy.json that the Machine Config Operator writes.
import { groupBy } from '../../core/collections.ts';
import { type ImageReference, imageFault, isInScope, splitImage } from '../../core/go/image-reference.ts';
import { CACHE, type Cacheable, memoize } from '../../core/memoize.ts';
import type { Cluster, Resource } from '../cluster.ts';
import { isInstall } from '../cluster-input.ts';
import { OPENSHIFT_REPOSITORIES } from '../facts/release-images.ts';
import type { Field } from '../field.ts';
import { resourcesOf } from '../resources.ts';
import { installResources } from './install-files.ts';
import { knownMirrors, type MirrorEntry } from './mirrors.ts';
import { olmObjects } from './olm.ts';
import { containersIn, fieldOfPod, type PodTemplate, podTemplates } from './pods.ts';

export interface ImageUse extends Cacheable {
  field: Field;
  owner: Resource;
  pod?: PodTemplate;
}

/** An image trigger writes the name that is pulled. */
export const isTriggered = (owner: Resource): boolean =>
  owner.kind === 'DeploymentConfig' || owner.entry('metadata', 'annotations', 'image.openshift.io/triggers').exists;

export const imagesOf = memoize((pod: PodTemplate): ImageUse[] =>
  isTriggered(pod.owner)
    ? []
    : containersIn(pod).map((place) => ({
        field: fieldOfPod(place).get('image'),
        owner: pod.owner,
        pod,
        [CACHE]: undefined,
      })),
);

/** Where the files name an image that the cluster will pull. */
export const imageUses = memoize((cluster: Cluster): ImageUse[] =>
  [
    ...podTemplates(cluster).flatMap(imagesOf),
    ...olmObjects(cluster, 'CatalogSource').map((owner) => ({ field: owner.get('spec.image'), owner })),
  ].filter(({ field }) => field.text !== ''),
);

const ifQualified = memoize(({ field, owner, pod }: ImageUse): (ImageUse & ImageReference)[] => {
  const reference = splitImage(field.text);
  return reference.registry && !imageFault(field.text) ? [{ field, owner, pod, ...reference }] : [];
});

/** Those with a sound name that says which registry they are on. */
export const qualifiedImages = memoize((cluster: Cluster): (ImageUse & ImageReference)[] =>
  imageUses(cluster).flatMap(ifQualified),
);

/** The cluster's one object of a kind in config.openshift.io. Undefined too where the files hold several to choose from. */
export function clusterConfig(cluster: Cluster, kind: 'Image' | 'Proxy'): Resource | undefined {
  const [only, other] = resourcesOf(cluster, `${kind}.config.openshift.io`).filter(
    (at) => at.name === 'cluster' && (!isInstall(cluster) || installResources(cluster).includes(at)),
  );
  return other ? undefined : only;
}

export const registryList = (cluster: Cluster, list: 'allowed' | 'blocked' | 'insecure'): Field | undefined =>
  clusterConfig(cluster, 'Image')?.get(`spec.registrySources.${list}Registries`).ifSet;

const mirrorsBySource = memoize((cluster: Cluster) => groupBy(knownMirrors(cluster), ({ source }) => source));

/** The scopes that hold a repository, the narrowest first. */
function scopesOf(repository: string): string[] {
  const [steps, labels] = [repository.split('/'), repository.replace(/[:/].*/, '').split('.')];
  return [
    ...steps.map((_, dropped) => steps.slice(0, steps.length - dropped).join('/')),
    ...labels.slice(1).map((_, dropped) => `*.${labels.slice(dropped + 1).join('.')}`),
  ];
}

/** Only the narrowest source applies, even where a wider one has mirrors of the kind that it lacks. */
export function entriesFor(cluster: Cluster, repository: string): readonly MirrorEntry[] {
  const bySource = mirrorsBySource(cluster);
  return bySource.get(scopesOf(repository).find((scope) => bySource.has(scope)) ?? '') ?? [];
}

/** The repositories that are tried before the source. */
export const mirrorsFor = (cluster: Cluster, repository: string, by: MirrorEntry['serves']): string[] =>
  entriesFor(cluster, repository)
    .filter(({ serves }) => serves === by)
    .flatMap(({ source, mirrors }) => {
      const rest = source.startsWith('*.') ? repository.replace(/^[^/]*/, '') : repository.slice(source.length);
      return mirrors.map((mirror) => mirror + rest);
    });

/** A digest wins over a tag beside it. */
export const namedBy = ({ digest }: ImageReference): MirrorEntry['serves'] => (digest ? 'digest' : 'tag');

/** The operator drops an entry of blockedRegistries that would leave the release image with nowhere to come from. */
export function isDroppedBlock(cluster: Cluster, scope: string): boolean {
  const { release } = OPENSHIFT_REPOSITORIES;
  if (!isInScope(release, scope)) return false;
  const blocked = registryList(cluster, 'blocked')?.items ?? [];
  return mirrorsFor(cluster, release, 'digest').every((mirror) => blocked.some(({ text }) => isInScope(mirror, text)));
}

/** The entry of blockedRegistries that keeps the nodes from a repository. */
export const blockOf = (cluster: Cluster, repository: string): Field | undefined =>
  registryList(cluster, 'blocked')?.items.find(
    ({ text }) => isInScope(repository, text) && !isDroppedBlock(cluster, text),
  );

/** allowedRegistries, where it is set and leaves a repository out. It goes by the name, wherever the image comes from. */
export function allowListWithout(cluster: Cluster, repository: string): Field | undefined {
  const allowed = registryList(cluster, 'allowed');
  return allowed?.items.some(({ text }) => isInScope(repository, text)) ? undefined : allowed;
}
