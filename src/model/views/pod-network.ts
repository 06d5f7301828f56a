// The pod network as the cluster will have it.
import { type Json, listAt, type Path, stringAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import type { Subject } from '../../core/source-file.ts';
import { closest } from '../../core/wording.ts';
import type { Cluster } from '../cluster.ts';
import { installResources } from './install-files.ts';

export interface PodNetwork {
  at: Subject;
  /** To the map that has `networkType` and `clusterNetwork`. */
  path: Path;
  plugin: string | undefined;
  ranges: readonly string[];
}

const BUILT_IN_PLUGINS = ['OVNKubernetes', 'OpenShiftSDN', 'Kuryr'];
const DEFAULT_RANGE = '10.128.0.0/14';

function read(at: Subject, key: string): PodNetwork {
  const ranges = listAt(at.value, key, 'clusterNetwork').map((entry: Json) => stringAt(entry, 'cidr') ?? '');
  return {
    at,
    path: [key],
    plugin: stringAt(at.value, key, 'networkType'),
    ranges: ranges.length > 0 ? ranges : [DEFAULT_RANGE],
  };
}

/** Once there is a Network manifest, it decides. */
export const podNetwork = memoize((cluster: Cluster): PodNetwork | undefined => {
  const manifest = installResources(cluster).find(
    ({ kind, group }) => kind === 'Network' && group === 'config.openshift.io',
  );
  return manifest ? read(manifest, 'spec') : cluster.installConfig && read(cluster.installConfig, 'networking');
});

/** A misspelling of a built-in plugin is another fault. */
export const isThirdParty = ({ plugin }: PodNetwork): boolean =>
  !!plugin && !/^ovn|sdn$/i.test(plugin) && !closest(plugin, BUILT_IN_PLUGINS);
