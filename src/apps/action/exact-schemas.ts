import { reasonOf } from '../../core/errors.ts';
import type { CheckResult, ClusterSummary } from '../../core/result.ts';
import { pinnedTargets } from '../../schema/exact/pins.ts';
import { pullSchemas } from '../../schema/exact/pull.ts';
import { check } from '../check.ts';
import type { ActionInputs } from './inputs.ts';

/** A first check says which releases are in use. Where schemas could be pulled for any, it is made again. */
export async function checkWithExactSchemas(
  inputs: ActionInputs,
  notice: (message: string) => void,
): Promise<{ result: CheckResult; pulled: boolean }> {
  const first = await check(inputs.check);
  const pinned = pinnedTargets();
  const lacking = first.clusters.filter(({ schemas }) => inputs.pullSchemas && schemas === 'embedded');
  const productOf = ({ distribution }: ClusterSummary): string => (distribution === 'okd' ? 'openshift' : distribution);
  let pulled = false;
  for (const [name, { distribution, release }] of new Map(
    lacking.map((cluster) => [`${productOf(cluster)}-${cluster.release}`, cluster]),
  )) {
    if (!pinned.includes(name)) continue;
    try {
      const which = distribution === 'talos' ? { talos: release } : { release };
      await pullSchemas({ ...which, mirror: inputs.schemasMirror, cacheDirectory: inputs.check.cacheDirectory });
      pulled = true;
    } catch (error) {
      notice(`The exact schemas of ${name} could not be pulled, so the embedded ones were used. ${reasonOf(error)}`);
    }
  }
  return { result: pulled ? await check(inputs.check) : first, pulled };
}
