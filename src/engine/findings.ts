// Turns what a rule reported into a finding: positions, defaults from the rule, and no secrets.

import type { FileSystem } from '../core/file-system.ts';
import { formatPath } from '../core/json.ts';
import { displayPath } from '../core/paths.ts';
import { positionOf } from '../core/positions.ts';
import type { Finding, Location } from '../core/result.ts';
import type { Place, Problem, RuleMetadata } from '../core/rule.ts';
import type { Cluster } from '../model/cluster.ts';
import { isInstall } from '../model/cluster-input.ts';
import { lookAlikeIn } from '../model/look-alikes.ts';
import type { ClusterSettings } from './config/config.ts';
import type { changeOf } from './fixes/change.ts';
import type { Run } from './run.ts';
import { excerptOf } from './secrets/excerpt.ts';
import { redactIdentity, redactText } from './secrets/redact-text.ts';

export interface FindingContext {
  cluster: Cluster;
  run: Run;
  settings: ClusterSettings;
  files: FileSystem;
  /** Loaded only where the caller wants the text of fixes. */
  changeOf?: typeof changeOf;
}

function locationOf({ at, path, part, census }: Place & Pick<Problem, 'census'>, { cwd, options }: Run): Location {
  const span = at.locate(path, part);
  const [start, end] = [positionOf(span.file, span.start), positionOf(span.file, span.end)];
  const file = displayPath(cwd, span.file.path);
  const location: Location = { file, line: start.line, column: start.column, endLine: end.line, endColumn: end.column };
  // A census counts the whole run, so no one line shows it.
  if (options.excerpts && !census) location.excerpt = excerptOf(span, at);
  return location;
}

function fixOf({ fix, at, path, part }: Problem, context: FindingContext): Finding['fix'] {
  if (!fix) return undefined;
  const place = at.locate(path, part);
  const change = context.changeOf?.(fix.edit, at, place, context.files);
  return {
    title: fix.title,
    certain: fix.certain,
    ...(change && { change: { ...change, checkedText: place.file.text } }),
  };
}

/** For a finding on what looks like a placeholder, a sentence that says how to declare it. */
function placeholderHint(problem: Problem): string | undefined {
  const found = lookAlikeIn(problem);
  if (!found) return undefined;
  return found.style
    ? `If the placeholder is substituted later, say so in preflint.yaml: placeholders: ["${found.style}"].`
    : 'If this only stands for the real value, declare it under placeholders in preflint.yaml, or exclude the file.';
}

/** The fingerprint is left empty, since it depends on the other findings. */
export function findingOf(rule: RuleMetadata, problem: Problem, context: FindingContext): Finding {
  const { cluster, run, settings } = context;
  const general = problem.effect ?? rule.effect;
  const stated = (cluster.installedBy ? general?.fromObjects : undefined) ?? general;
  const severity = problem.severity ?? rule.severity;
  const configured = settings.severityOf(rule.id, problem.at.locate(problem.path).file.path);
  const location = locationOf(problem, run);
  const effect = severity === 'note' ? undefined : ((isInstall(cluster) ? stated?.duringInstall : undefined) ?? stated);
  const redact = (text: string): string => redactText(text, problem);
  const hint = severity === 'note' || rule.dependsOn === 'files' ? undefined : placeholderHint(problem);
  // A fix would treat a placeholder as the value.
  const fix = hint ? undefined : fixOf(problem, context);
  return {
    rule: rule.id,
    severity: configured === undefined || configured === 'off' ? severity : configured,
    ...location,
    ...(problem.path.length > 0 && { field: redact(formatPath(problem.path)) }),
    ...(problem.at.identity && { object: redactIdentity(problem.at.identity) }),
    message: redact(problem.message),
    ...(effect && { outcome: effect.outcome, consequence: effect.consequence }),
    ...(effect?.logLine && { logLine: effect.logLine.replace('FILE', () => location.file.replace(/^.*\//, '')) }),
    help: redact([problem.help ?? rule.help, hint].filter(Boolean).join(' ')),
    ...(fix && { fix }),
    fingerprint: '',
    related: (problem.related ?? []).map((other) => ({
      ...locationOf(other, run),
      message: redactText(other.message, other),
    })),
  };
}
