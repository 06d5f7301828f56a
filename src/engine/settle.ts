// Rules take each object as the server will get it. This weighs their problems where a build stands in between.

import { formatPath, valueAt } from '../core/json.ts';
import { memoize } from '../core/memoize.ts';
import type { Place, Problem, Rule } from '../core/rule.ts';
import type { Subject } from '../core/source-file.ts';
import type { Cluster } from '../model/cluster.ts';
import type { Draft, Rendered } from '../model/rendering.ts';

/** These judge one written value by itself, so no field that a patch adds elsewhere can mend them. */
const JUDGE_ONE_VALUE: readonly string[] = ['schema/type', 'schema/enum', 'schema/unknown-field'];

/** By `locate`, which every copy and view of an object shares with it. */
const standings = memoize(
  ({ resources }: Cluster) =>
    new Map<Subject['locate'], Rendered | Draft>(
      resources.flatMap(({ locate, standing }) => (standing ? [[locate, standing]] : [])),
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
  if (draft.partial) return JUDGE_ONE_VALUE.includes(rule.id) && (valueAt(at.value, ...path) ?? null) !== null;
  // Whether two objects meet depends on their names and namespaces, except over a node port.
  return !(isPair && draft.renamed) || rule.id.startsWith('service/');
}

function settleRendered(rule: Rule, problem: Problem, rendered: Rendered): Problem {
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

/** The problem as far as it is certain, or undefined where a build that was not run may mend it. */
export function settle(rule: Rule, problem: Problem, cluster: Cluster): Problem | undefined {
  if (standings(cluster).size === 0 || rule.id === 'schema/unchecked-kind' || rule.id.startsWith('render/'))
    return problem;
  const standingOf = ({ at }: Place): Rendered | Draft | undefined => standings(cluster).get(at.locate);
  const places = [problem, ...(problem.related ?? [])];
  const isPair = places.some(({ at }) => at.locate !== problem.at.locate);
  const holds = (place: Place): boolean => {
    const standing = standingOf(place);
    return standing?.type !== 'draft' || holdsForDraft(rule, place, standing, isPair);
  };
  if (!places.every(holds) || failurePlaces(cluster).has(keyOf(problem))) return undefined;
  const standing = standingOf(problem);
  if (standing?.type !== 'rendered') return problem;
  if (standing.isShared(problem.path) && !isFirstAtSetting(rule, problem, cluster)) return undefined;
  return settleRendered(rule, problem, standing);
}
