import { availableParallelism } from 'node:os';
import { mapConcurrently } from '../support/concurrency.ts';
import { NothingToCheck } from '../support/errors.ts';
import { counted } from '../support/wording.ts';
import { checkPlan } from './check-plan.ts';
import { mergeResults } from './merge.ts';
import type { CheckOptions } from './options.ts';
import type { CheckResult } from './result.ts';
import { prepareRun } from './run.ts';

/**
 * The one pipeline: find the clusters, then read each, fit it to its schemas and run the rules on it.
 * Rejects with a UsageError where the options are wrong or there is nothing to check.
 */
export async function check(options: CheckOptions = {}): Promise<CheckResult> {
  const run = await prepareRun(options);
  let done = 0;
  // Several at a time, so that kustomize and helm keep the cores busy.
  const results = await mapConcurrently(run.plans, availableParallelism() + 1, async (plan) => {
    const checked = await checkPlan(plan, run);
    if (options.onFile)
      for (const path of checked.flatMap(({ used, skipped }) => [...used, ...skipped])) options.onFile(path);
    options.onProgress?.(++done, run.plans.length);
    return checked;
  });

  const result = mergeResults(results.flat(), run);
  const { objects, files, skipped } = result.summary;
  if (objects === 0 && files === skipped && result.summary.errors === 0) {
    throw new NothingToCheck(
      `Nothing to check: no manifest or install-config in ${counted(files, 'YAML or JSON file')}.`,
    );
  }
  return result;
}
