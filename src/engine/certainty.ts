// A rule states a fault as if all were known. This is the one place that lowers or drops it where something is not.
import { formatPath, valueAt } from '../core/json.ts';
import { memoize } from '../core/memoize.ts';
import type { Place, Problem } from '../core/rule.ts';
import type { Subject } from '../core/source-file.ts';
import type { Cluster } from '../model/cluster.ts';
import { isAboutUnknown } from '../model/unknown-problems.ts';
import type { Rule } from '../rule-api/define.ts';
import type { Draft, Rendered } from '../syntax/provenance.ts';

/** By `locate`, which every copy and view of an object shares with it. */
const provenances = memoize(
  ({ resources }: Cluster) =>
    new Map<Subject['locate'], Rendered | Draft>(
      resources.flatMap(({ locate, provenance }) => (provenance ? [[locate, provenance]] : [])),
    ),
);

function keyOf({ at, path, part }: Place): string {
  const { file, start } = at.locate(path, part);
  return `${file.path}:${start}`;
}

const failurePlaces = memoize(
  ({ rendering }: Cluster) => new Set(rendering?.faults.filter(({ type }) => type === 'build-fails').map(keyOf)),
);

const settingsReported = memoize((_: Cluster) => new Set<string>());

/** One wrong setting is one fault, however many objects it reaches. */
function isFirstAtSetting(rule: Rule, problem: Problem, cluster: Cluster): boolean {
  const key = `${rule.id} ${keyOf(problem)}`;
  if (settingsReported(cluster).has(key)) return false;
  settingsReported(cluster).add(key);
  return true;
}

function holdsForDraft(rule: Rule, { at, path }: Place, draft: Draft, isPair: boolean): boolean {
  if (draft.mayChange(path)) return false;
  if (draft.partial) return rule.dependsOn === 'one-value' && (valueAt(at.value, ...path) ?? null) !== null;
  // Whether two objects meet mostly depends on their names and namespaces.
  return !(isPair && draft.renamed) || rule.dependsOn === 'unnamed-objects';
}

function inOwnFile(rule: Rule, problem: Problem, rendered: Rendered): Problem {
  // With the indexes of its own file, a fault of a base reads the same from every overlay.
  const item = problem.path.slice(0, problem.path.findLastIndex((step) => typeof step === 'number') + 1);
  const message =
    item.length > 0
      ? problem.message.replaceAll(formatPath(item), () => formatPath(rendered.writtenPath(item)))
      : problem.message;
  const filling = (problem.severity ?? rule.severity) === 'error' ? rendered.howToFill(problem.path) : undefined;
  if (filling === undefined) return { ...problem, message };
  return { ...problem, message, help: `${problem.help ?? rule.help} ${filling}`, severity: 'warning' };
}

/** Undefined where a build that was not run may mend it. */
function throughBuild(rule: Rule, problem: Problem, cluster: Cluster): Problem | undefined {
  if (provenances(cluster).size === 0 || rule.dependsOn === 'files') return problem;
  const provenanceOf = ({ at }: Place): Rendered | Draft | undefined => provenances(cluster).get(at.locate);
  const places = [problem, ...(problem.related ?? [])];
  const isPair = places.some(({ at }) => at.locate !== problem.at.locate);
  const holds = (place: Place): boolean => {
    const provenance = provenanceOf(place);
    return provenance?.type !== 'draft' || holdsForDraft(rule, place, provenance, isPair);
  };
  if (!places.every(holds) || failurePlaces(cluster).has(keyOf(problem))) return undefined;
  const provenance = provenanceOf(problem);
  if (provenance?.type !== 'rendered') return problem;
  if (provenance.isShared(problem.path) && !isFirstAtSetting(rule, problem, cluster)) return undefined;
  return inOwnFile(rule, problem, provenance);
}

export function asFarAsCertain(rule: Rule, stated: Problem, cluster: Cluster): Problem | undefined {
  const problem = throughBuild(rule, stated, cluster);
  return problem && !isAboutUnknown(problem, cluster) ? problem : undefined;
}
