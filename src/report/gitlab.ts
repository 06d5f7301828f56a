import type { CheckResult } from '../core/result.ts';
import { safeJson } from './json.ts';
import { findingLines } from './wording.ts';

const SEVERITIES = { error: 'critical', warning: 'minor', note: 'info' } as const;

/** GitLab's code quality report. */
export function formatGitlab({ findings }: CheckResult): string {
  return safeJson(
    findings.map((finding) => ({
      description: findingLines(finding).join(' '),
      check_name: finding.rule,
      fingerprint: finding.fingerprint,
      severity: SEVERITIES[finding.severity],
      location: { path: finding.file, lines: { begin: finding.line, end: finding.endLine } },
    })),
  );
}
