import { stringAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import type { YamlDocument } from '../../syntax/yaml/documents.ts';
import { readEmbedded } from '../../syntax/yaml/embedded.ts';
import type { Cluster, Resource } from '../cluster.ts';
import { resourcesOf } from '../resources.ts';

export interface MonitoringConfig {
  stack: 'platform' | 'user-workload';
  holder: Resource;
  /** The YAML under the key `config.yaml`. */
  document: YamlDocument | undefined;
}

const STACKS = new Map<string, MonitoringConfig['stack']>([
  ['openshift-monitoring/cluster-monitoring-config', 'platform'],
  ['openshift-user-workload-monitoring/user-workload-monitoring-config', 'user-workload'],
]);

/** A template for an Advanced Cluster Management hub, or a value that SOPS has encrypted. */
const REWRITTEN_ON_THE_WAY = /\{\{hub|^ENC\[/;

export const monitoringConfigs = memoize((cluster: Cluster): MonitoringConfig[] =>
  resourcesOf(cluster, 'ConfigMap').flatMap((holder) => {
    const stack = STACKS.get(`${holder.namespace}/${holder.name}`);
    if (!stack || cluster.release.distribution === 'kubernetes') return [];
    if (REWRITTEN_ON_THE_WAY.test(stringAt(holder.value, 'data', 'config.yaml') ?? '')) return [];
    const [document] = readEmbedded(holder, ['data', 'config.yaml']);
    return [{ stack, holder, document: document && { ...document, identity: holder.identity } }];
  }),
);
