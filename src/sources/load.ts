import { assembleCluster } from '../model/assemble.ts';
import type { Cluster } from '../model/cluster.ts';
import { type ClusterInput, isInstall } from '../model/cluster-input.ts';
import { isEncrypted } from '../model/sops.ts';
import type { Manifest } from '../syntax/manifests.ts';
import type { ClusterPlan } from './discovery/plan.ts';
import { withPlaceholders } from './reread.ts';
import type { LoadContext, Source } from './source.ts';

/** What SOPS has encrypted, and what is marked as a patch, reaches the server in another form. */
const isSentAsWritten = ({ value }: Manifest): boolean => !('$patch' in value) && !isEncrypted(value);

function withoutUnsent(input: ClusterInput): ClusterInput {
  if (isInstall(input) || input.manifests.every(isSentAsWritten)) return input;
  return { ...input, manifests: input.manifests.filter(isSentAsWritten) };
}

export async function loadClusters(
  plan: ClusterPlan,
  context: LoadContext,
  sources: readonly Source[],
): Promise<Cluster[]> {
  const source = sources.find(({ name }) => name === plan.source);
  if (source?.load) return source.load(plan, context);
  const clusters: Cluster[] = [];
  for (const read of (await source?.read?.(plan, context)) ?? []) {
    const input = withoutUnsent(context.placeholder ? withPlaceholders(read, context.placeholder) : read);
    const own = plan.parts ? context.at(input.root) : context;
    let adopted: Promise<Cluster[]> | undefined;
    for (const { adopt } of sources) adopted ??= adopt?.(input, plan, own);
    clusters.push(...(adopted ? await adopted : [assembleCluster(input, own)]));
  }
  return clusters;
}
