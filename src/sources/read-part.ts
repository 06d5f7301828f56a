import type { ClusterInput } from '../model/cluster-input.ts';
import type { ClusterPlan } from './discovery/plan.ts';
import { helm } from './helm/source.ts';
import { kustomize } from './kustomize/source.ts';
import { manifests } from './manifests/source.ts';
import type { LoadContext } from './source.ts';

/** Reads a plan that another has gathered, as its own source would. */
export async function readPart(part: ClusterPlan, context: LoadContext): Promise<ClusterInput[]> {
  const source = [helm, kustomize, manifests].find(({ name }) => name === part.source);
  return (await source?.read?.(part, context.at(part.root))) ?? [];
}
