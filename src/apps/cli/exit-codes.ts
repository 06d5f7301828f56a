import type { CheckResult } from '../../core/result.ts';

export const EXIT = { clean: 0, findings: 1, couldNotCheck: 2 } as const;

export const FAIL_ON = ['error', 'warning', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

export function exitCodeOf({ summary: { errors, warnings }, internalFaults }: CheckResult, failOn: FailOn): number {
  if (internalFaults) return EXIT.couldNotCheck;
  const failing = { error: errors, warning: errors + warnings, never: 0 }[failOn];
  return failing > 0 ? EXIT.findings : EXIT.clean;
}

/** For `--quiet`. The summary still counts every finding. */
export function onlyFailing(result: CheckResult, failOn: FailOn): CheckResult {
  const listed = failOn === 'warning' ? ['error', 'warning'] : ['error'];
  return { ...result, findings: result.findings.filter(({ severity }) => listed.includes(severity)) };
}
