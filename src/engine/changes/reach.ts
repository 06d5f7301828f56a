// Tells which plans some changes can bear on. Discovery is run on the files as they were too, so that whatever
// regroups files shows as a plan that differs. Wherever it is unsure, it takes the plan.
import type { FileSystem } from '../../core/file-system.ts';
import { memoizeByValue, once } from '../../core/memoize.ts';
import { hasManifestExtension, isWithin, realPathOf, textIfAny } from '../../core/paths.ts';
import { type ClusterPlan, filesOfPlan, partsOf } from '../../sources/discovery/plan.ts';
import { folderRoutedBy } from '../../sources/discovery/routes/routes.ts';
import type { Source } from '../../sources/source.ts';

/** The files and their plans, at one time. */
export interface State {
  files: FileSystem;
  plans: readonly ClusterPlan[];
}

export interface Comparison {
  before: State;
  now: State;
  changed: readonly string[];
  sources: readonly Source[];
  /** What the config file adds to a plan's files. */
  configuredFor(plan: ClusterPlan): readonly string[];
}

/** These are the whole of what they read. Any other takes what lies in its folder. */
const LISTED_LAYOUTS: readonly string[] = ['folder', 'kustomization', 'destination'];

/** Nothing that is checked reads these, unless it lists them. */
const INERT = /\.(?:md|adoc|rst|png|jpe?g|gif|svg|pdf)$/i;

const CRD_GROUP = /\bgroup"?: *["']?([\w.-]+)/g;

const shapeOf = ({ outlook, buildCount, parts, reportOn, entries, ...plan }: ClusterPlan): string =>
  JSON.stringify(
    parts ? { ...plan, members: [], manifests: [], parts: parts.map(({ source, root }) => source + root) } : plan,
  );

/** The API groups of the CRDs that have changed, or have begun or ceased to be among the objects. */
function changedGroups({ before, now, changed }: Comparison): string[] {
  const [earlier, later] = [before, now].map(({ plans }) => new Set(plans.flatMap(({ manifests }) => manifests)));
  const moved = [...(earlier ?? []), ...(later ?? [])].filter((path) => earlier?.has(path) !== later?.has(path));
  const texts = [...changed, ...moved].flatMap((path) =>
    [before, now].flatMap(({ files }) => textIfAny(files, path) ?? []),
  );
  const crds = texts.filter((text) => text.includes('CustomResourceDefinition'));
  return [...new Set(crds.flatMap((text) => [...text.matchAll(CRD_GROUP)].map(([, group = '']) => group)))];
}

/** The plans that are reached. A gathered one names, where it can, the files of the only parts that are. */
export function reachedPlans(comparison: Comparison): ClusterPlan[] {
  const { before, now, changed, sources, configuredFor } = comparison;
  const textOf = memoizeByValue((path: string) => textIfAny(now.files, path) ?? '', 1_000_000);
  const textsOf = (path: string): string[] => [textIfAny(before.files, path) ?? '', textOf(path)];
  const knownShapes = new Set([...before.plans, ...before.plans.flatMap(partsOf)].map(shapeOf));
  const real = new Set(changed.map((path) => realPathOf(now.files, path)));
  const isChanged = memoizeByValue((path: string) => real.has(realPathOf(now.files, path)), 1_000_000);
  const routed = changed.flatMap((path) => folderRoutedBy(path, textsOf(path)) ?? []);
  const groups = changedGroups(comparison);
  const inputs = changed.filter((path) => !INERT.test(path));

  function followsPaths(plan: ClusterPlan): boolean {
    const patterns = sources.flatMap(({ namesOtherFiles }) => namesOtherFiles ?? []);
    return filesOfPlan(plan).some((path) => patterns.some((pattern) => pattern.test(textOf(path))));
  }

  function isReached(plan: ClusterPlan): boolean {
    const files = [...filesOfPlan(plan), ...configuredFor(plan)];
    return (
      !knownShapes.has(shapeOf(plan)) ||
      files.some((path) => isChanged(path) || routed.some((folder) => isWithin(folder, path))) ||
      (!LISTED_LAYOUTS.includes(plan.layout) && changed.some((path) => isWithin(plan.root, path))) ||
      (groups.length > 0 &&
        (plan.layout === 'chart' || files.some((path) => groups.some((group) => textOf(path).includes(group))))) ||
      (inputs.length > 0 && followsPaths(plan))
    );
  }

  /** A file that is no part of a build, and no object, may be the values or parameters of any delivery. */
  const mayBeSettings = once(() => {
    const built = new Set(
      [before, now].flatMap(({ plans }) =>
        plans
          .flatMap(partsOf)
          .filter(({ layout }) => layout === 'kustomization')
          .flatMap(filesOfPlan),
      ),
    );
    const isObject = (path: string): boolean =>
      hasManifestExtension(path) && textsOf(path).every((text) => !text || /^\s*"?kind"?:/m.test(text));
    return inputs.some((path) => !built.has(path) && !isObject(path));
  });

  return now.plans.flatMap((plan): ClusterPlan[] => {
    const { parts, controllerFiles } = plan;
    if (!parts) return isReached(plan) ? [plan] : [];
    const touched = parts.filter(isReached).flatMap(filesOfPlan);
    const orders = [...(controllerFiles ?? []), ...before.plans.flatMap((one) => one.controllerFiles ?? [])];
    if (!knownShapes.has(shapeOf(plan)) || (controllerFiles && mayBeSettings())) return [plan];
    if (touched.length === 0) return [];
    const reached = new Set(touched);
    return [
      !controllerFiles || plan.groups?.length || orders.some((path) => reached.has(path)) ? plan : { ...plan, reached },
    ];
  });
}
