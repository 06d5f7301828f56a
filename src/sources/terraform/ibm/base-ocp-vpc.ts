// terraform-ibm-modules/terraform-ibm-base-ocp-vpc: main.tf and variables.tf.
import { type Declaration, siteOf } from '../declaration.ts';
import type { DefaultPool, Taint, TerraformModel } from '../model.ts';
import { fieldOf, itemsOf, textOf, type Value } from '../values/value.ts';
import { bareCluster, blocksOutboundTraffic, defaultPoolOf, encryptionOf, stageOf, taintsOf } from './settings.ts';
import type { ModuleSource } from './sources.ts';

/** The root module, and the submodule that hands these same inputs on to it. */
const CLUSTER_FOLDERS: readonly string[] = ['', 'modules/fscloud'];

const nameOf = (pool: Value): string | undefined => textOf(fieldOf(pool, 'pool_name'));

function defaultPool(call: Declaration, pool: Value): DefaultPool | undefined {
  const prefix = textOf(fieldOf(pool, 'subnet_prefix'));
  const subnets =
    prefix === undefined ? fieldOf(pool, 'vpc_subnets') : fieldOf(fieldOf(call.arguments, 'vpc_subnets'), prefix);
  const zones = { count: itemsOf(subnets)?.length || undefined, from: subnets };
  return fieldOf(pool, 'workers_per_zone') && defaultPoolOf(call, pool, 'workers_per_zone', zones);
}

/** Each pool gets the taints under `all` and those under its own name. */
function taintsByPool(call: Declaration, names: readonly (string | undefined)[]): Taint[][] {
  const taints = fieldOf(call.arguments, 'worker_pools_taints');
  const under = (key: string | undefined): Taint[] => (key === undefined ? [] : taintsOf(call, fieldOf(taints, key)));
  return names.map((name) => [...under('all'), ...under(name)]);
}

export function addBaseOcpVpc(model: TerraformModel, call: Declaration, { folder, version }: ModuleSource): void {
  if (!CLUSTER_FOLDERS.includes(folder)) return;
  const given = call.arguments;
  const [poolList, taints, config] = ['worker_pools', 'worker_pools_taints', 'kms_config'].map((name) =>
    fieldOf(given, name),
  );
  const pools = poolList && itemsOf(poolList);
  const first = pools?.find((pool) => nameOf(pool) === 'default');
  if (pools && !first && pools.every(nameOf))
    model.missingEntries.push({
      input: 'worker_pools',
      names: ['default'],
      site: siteOf(call, poolList, 'worker_pools'),
    });
  if (taints?.kind === 'map') {
    const names = ['all', 'default'].filter((name) => !taints.entries.has(name));
    const site = siteOf(call, taints, 'worker_pools_taints');
    if (names.length > 0) model.missingEntries.push({ input: 'worker_pools_taints', names, site });
    for (const list of taints.entries.values()) model.taints.push(...taintsOf(call, list));
  }
  model.stages.push(...stageOf(call, 'base-ocp-vpc', 'cluster_ready_when'));
  // Pools that are unknown stand as one more, which has only the taints that all have.
  const others = pools ? pools.filter((pool) => pool !== first).map(nameOf) : [undefined];
  model.clusters.push({
    ...bareCluster(call, 'base-ocp-vpc'),
    isOpenShift: true,
    module: version,
    encryption: config?.kind === 'map' ? encryptionOf(call, config, config, 'wait_for_apply') : undefined,
    defaultPool: first && defaultPool(call, first),
    pools: taintsByPool(call, ['default', ...others]),
    blocksOutboundTraffic: blocksOutboundTraffic(given, fieldOf(given, 'ocp_version')),
  });
}
