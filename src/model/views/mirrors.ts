// The registry mirrors of a cluster, which the Machine Config Operator merges into one registries.conf.
import { listAt, type Path, stringAt, stringsAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import type { Subject } from '../../core/source-file.ts';
import type { InputFile } from '../../syntax/input-file.ts';
import { groupKindOf } from '../../syntax/manifests.ts';
import type { Cluster, Resource } from '../cluster.ts';
import { isInstall } from '../cluster-input.ts';
import { baseNameOf, installResources, isAgentInstall, travellingFiles } from './install-files.ts';

export interface MirrorEntry {
  at: Subject;
  path: Path;
  source: string;
  mirrors: readonly string[];
  /** Whether the source itself may never be asked. */
  isSealed: boolean;
  /** A mirror serves only the images that are named in one of the two ways. */
  serves: 'digest' | 'tag';
}

export const CONTENT_SOURCE_POLICY = 'ImageContentSourcePolicy';

/** Below `spec`, by kind. */
const LISTS = new Map([
  ['ImageDigestMirrorSet.config.openshift.io', 'imageDigestMirrors'],
  ['ImageTagMirrorSet.config.openshift.io', 'imageTagMirrors'],
  [`${CONTENT_SOURCE_POLICY}.operator.openshift.io`, 'repositoryDigestMirrors'],
]);

/** An extra of such a name replaces the installer's own file. */
const GENERATED_NAME = /^image-(?:digest-mirror-set|content-source-policy)/;

function entriesOf(at: Subject, list: Path): MirrorEntry[] {
  const hasPolicy = at.identity?.kind !== CONTENT_SOURCE_POLICY;
  return listAt(at.value, ...list).map((entry, index) => ({
    at,
    path: [...list, index],
    source: stringAt(entry, 'source') ?? '',
    mirrors: stringsAt(entry, 'mirrors'),
    isSealed: hasPolicy && stringAt(entry, 'mirrorSourcePolicy') === 'NeverContactSource',
    serves: at.identity?.kind === 'ImageTagMirrorSet' ? 'tag' : 'digest',
  }));
}

/** What the installer has yet to turn into a manifest. */
function configEntries(cluster: Cluster): MirrorEntry[] {
  const { installConfig: config, layout } = cluster;
  const replaces = (file: InputFile): boolean => GENERATED_NAME.test(baseNameOf(file));
  if (!config || layout === 'generated' || travellingFiles(cluster).some(replaces)) return [];
  return ['imageDigestSources', 'imageContentSources'].flatMap((list) => entriesOf(config, [list]));
}

const manifestEntries = (resources: readonly Resource[]): MirrorEntry[] =>
  resources.flatMap((at) => {
    const list = LISTS.get(groupKindOf(at));
    return list ? entriesOf(at, ['spec', list]) : [];
  });

/** Those that bootstrap is certain to merge. Not every release reads sourcePolicy, so entries with one are left out. */
export const mirrorEntries = (cluster: Cluster): MirrorEntry[] => [
  ...(isAgentInstall(cluster) ? [] : configEntries(cluster)).filter(
    ({ at, path }) => !stringAt(at.value, ...path, 'sourcePolicy'),
  ),
  ...manifestEntries(installResources(cluster)),
];

/** All that the files give, in an install or outside one. */
export const knownMirrors = memoize((cluster: Cluster): MirrorEntry[] =>
  (isInstall(cluster)
    ? [...configEntries(cluster), ...manifestEntries(installResources(cluster))]
    : manifestEntries(cluster.resources)
  ).filter(({ mirrors }) => mirrors.length > 0),
);
