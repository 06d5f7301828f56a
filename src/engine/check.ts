import { sum } from '../support/collections.ts';
import { UsageError } from '../support/errors.ts';
import { counted } from '../support/wording.ts';
import { type ClusterResult, checkPlan } from './check-plan.ts';
import { finishFindings } from './findings.ts';
import type { CheckOptions } from './options.ts';
import type { CheckResult, Counts, Finding, Severity, Summary } from './result.ts';
import { prepareRun } from './run.ts';

function summaryOf(results: readonly ClusterResult[], findings: readonly Finding[]): Summary {
  const total = (name: keyof Counts): number => sum(results.map(({ counts }) => counts[name]));
  const count = (severity: Severity): number => findings.filter((finding) => finding.severity === severity).length;
  return {
    files: total('files'),
    skipped: total('skipped'),
    objects: total('objects'),
    unchecked: total('unchecked'),
    errors: count('error'),
    warnings: count('warning'),
    notes: count('note'),
  };
}

/**
 * The one pipeline: find the clusters, then read each, fit it to its schemas and run the rules on it.
 * Rejects with a UsageError where the options are wrong or there is nothing to check.
 */
export async function check(options: CheckOptions = {}): Promise<CheckResult> {
  const run = prepareRun(options);
  const results: ClusterResult[] = [];
  for (const plan of run.plans) results.push(...(await checkPlan(plan, run)));

  const findings = finishFindings(results.flatMap((result) => result.findings));
  const summary = summaryOf(results, findings);
  if (summary.objects === 0 && summary.errors === 0) {
    throw new UsageError(
      `Nothing to check: no manifest or install-config in ${counted(summary.files, 'YAML or JSON file')}.`,
    );
  }
  const internalFaults = results.flatMap((result) => result.internalFaults);
  const clusters = results
    .filter(({ counts, findings: found }) => counts.files > counts.skipped || found.length > 0)
    .map(({ cluster }) => cluster);
  return { version: 1, findings, clusters, summary, ...(internalFaults.length > 0 && { internalFaults }) };
}
