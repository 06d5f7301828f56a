// The registry mirrors of an install, which the Machine Config Operator merges into one registries.conf.
import { listAt, type Path, stringAt, stringsAt } from '../../core/json.ts';
import type { Subject } from '../../core/source-file.ts';
import { groupKindOf } from '../../syntax/manifests.ts';
import type { Cluster } from '../cluster.ts';
import { baseNameOf, installResources, isAgentInstall, travellingFiles } from './install-files.ts';

export interface MirrorEntry {
  at: Subject;
  path: Path;
  source: string;
  mirrors: readonly string[];
  /** Whether the source itself may never be asked. */
  isSealed: boolean;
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
  }));
}

/** What the installer has yet to turn into a manifest. Not every release reads sourcePolicy, so those are left out. */
function toBeGenerated(cluster: Cluster): MirrorEntry[] {
  const { installConfig: config, layout } = cluster;
  const isReplaced = travellingFiles(cluster).some((file) => GENERATED_NAME.test(baseNameOf(file)));
  if (!config || layout === 'generated' || isAgentInstall(cluster) || isReplaced) return [];
  return ['imageDigestSources', 'imageContentSources']
    .flatMap((list) => entriesOf(config, [list]))
    .filter(({ path }) => !stringAt(config.value, ...path, 'sourcePolicy'));
}

export const mirrorEntries = (cluster: Cluster): MirrorEntry[] => [
  ...toBeGenerated(cluster),
  ...installResources(cluster).flatMap((at) => {
    const list = LISTS.get(groupKindOf(at));
    return list ? entriesOf(at, ['spec', list]) : [];
  }),
];
