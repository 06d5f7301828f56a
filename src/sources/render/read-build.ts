import { firstLineOf } from '../../core/source-file.ts';
import type { BuiltInput } from '../../model/rendering.ts';
import type { ClusterPlan } from '../discovery/discover.ts';
import type { ReadContext } from '../manifests/read.ts';

/** The objects of a kustomization or chart. The code for each is loaded only where it is needed. */
export async function readBuild(plan: ClusterPlan, context: ReadContext): Promise<BuiltInput> {
  const input =
    plan.build === 'helm'
      ? await (await import('../helm/read.ts')).readChart(plan, context)
      : await (await import('../kustomize/read.ts')).readKustomized(plan, context);
  const asked = input.files.find(({ source }) => plan.reportOn?.has(source.path));
  return { ...input, rendering: { ...input.rendering, askedFor: asked && firstLineOf(asked.source) } };
}
