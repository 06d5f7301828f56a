import { NothingToCheck, UsageError } from '../core/errors.ts';
import type { CheckOptions } from '../core/options.ts';
import type { CheckResult } from '../core/result.ts';
import { counted } from '../core/wording.ts';
import { checkPlans } from './check-plans.ts';
import { mergeResults } from './merge.ts';
import { prepareRun } from './run.ts';

/**
 * The one pipeline: find the clusters, then read each, fit it to its schemas and run the rules on it.
 * Rejects with a UsageError where the options are wrong or there is nothing to check.
 */
export async function check(options: CheckOptions = {}): Promise<CheckResult> {
  const run = await prepareRun(options);
  const results = await checkPlans(run);
  if (options.talosPatch?.length && !results.some(({ patched }) => patched)) {
    throw new UsageError('--talos-patch was given, but there is no machine config to apply it to.');
  }
  const result = mergeResults(results, run);
  const { files, skipped, errors } = result.summary;
  // One shard may well be left with nothing.
  if (files === skipped && errors === 0 && run.plans.length === run.allPlans.length) {
    throw new NothingToCheck(
      `Nothing to check: no manifest, install-config, Talos config or IBM Cloud cluster in ${counted(files, 'file')}.`,
    );
  }
  return result;
}
