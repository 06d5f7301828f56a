// Reads what Argo CD and Flux deliver as one cluster for each destination, and all else as it would be without them.
import { dirname, join, sep } from 'node:path';
import { objectAt } from '../../core/json.ts';
import { commonFolderOf, displayPath, isWithin } from '../../core/paths.ts';
import { VARIABLE } from '../../core/placeholders.ts';
import { type ClusterInput, NO_FILES } from '../../model/cluster-input.ts';
import { FLUX_KUSTOMIZATION, isOfController } from '../../model/gitops.ts';
import type { InputFile } from '../../syntax/input-file.ts';
import { manifestsOf, objectKey } from '../../syntax/manifests.ts';
import { type ClusterPlan, filesOfPlan } from '../discovery/plan.ts';
import { CHART_FILE } from '../helm/chart-files.ts';
import { joinInputs } from '../join.ts';
import { kustomizationFileIn } from '../kustomize/kustomization.ts';
import { readShared } from '../kustomize/sources.ts';
import type { LoadContext } from '../source.ts';
import { Builder } from './builder.ts';
import type { Surroundings } from './controller.ts';
import { type Arrival, foldersOf, ordersAmong, type Pending, Routes, type Site, witness } from './follow.ts';
import { type Relevance, relevanceFor, relevanceToChange } from './relevance.ts';
import { Repository } from './repository.ts';

/** The folders in which repositories keep one subfolder for each cluster, or for each alternative. */
const SITE_FOLDER =
  /^(?:.*\/)?(?:clusters?|environments?|envs?|sites?|stages?|overlays?|examples?|demos?|labs?)\/[^/]+/;

const groupOf = ({ groups }: ClusterPlan, path: string): string | undefined =>
  groups?.find((group) => group.some((folder) => isWithin(folder, path)))?.[0];

/** Where objects that are applied by hand go. Every Argo CD calls its own cluster by the same name. */
function siteOfStart(plan: ClusterPlan, part: ClusterPlan, orders: readonly Pending[], routes: Routes): Site {
  const folder = SITE_FOLDER.exec(displayPath(plan.root, part.root))?.[0];
  const isFlux = orders.some(({ by }) => by.groupKind === FLUX_KUSTOMIZATION);
  const own = isFlux ? part.root.replace(/[\\/]flux-system$/, '') : undefined;
  const root = groupOf(plan, part.root) ?? (folder ? join(plan.root, folder) : own);
  const shared = routes.site(root ?? sep, root);
  const isTaken = orders.some(({ by }) => shared.startNames.has(objectKey(by)));
  const site = isTaken ? routes.site(undefined, part.root) : shared;
  for (const { by } of orders) site.startNames.add(objectKey(by));
  return site;
}

/** For each part with objects of a controller, the others that name a folder at or above it. */
function namersOf(plan: ClusterPlan, surroundings: Surroundings): Map<ClusterPlan, ClusterPlan[]> {
  const { written } = surroundings;
  const controllerFiles = new Set(plan.controllerFiles);
  const holders = (plan.parts ?? []).filter((part) => filesOfPlan(part).some((path) => controllerFiles.has(path)));
  witness(ordersAmong(written, surroundings), surroundings);
  const named = holders.map((part) => {
    const own = new Set(filesOfPlan(part));
    const folders = ordersAmong(
      written.filter(({ file }) => own.has(file.source.path)),
      surroundings,
    ).flatMap((order) => foldersOf(order, surroundings));
    return { part, folders };
  });
  const isNamed = (part: ClusterPlan, folders: readonly string[]): boolean =>
    folders.some((folder) => isWithin(folder, part.root));
  return new Map(
    holders.map((part) => [
      part,
      named.filter((other) => other.part !== part && isNamed(part, other.folders)).map((other) => other.part),
    ]),
  );
}

/** What is left of a part when the delivered files are taken out. */
function undelivered(part: ClusterPlan, { delivered }: Routes, context: LoadContext): ClusterPlan | undefined {
  if (part.layout === 'chart')
    return delivered.has(join(part.root, CHART_FILE)) && context.helmValues(part.root).length === 0 ? undefined : part;
  if (part.isBuilt) return delivered.has(kustomizationFileIn(context.files, part.root) ?? '') ? undefined : part;
  const manifests = part.manifests.filter((path) => !delivered.has(path));
  return manifests.length > 0 || part.unopened?.length ? { ...part, manifests } : undefined;
}

function withoutDelivered(input: ClusterInput, { delivered }: Routes): ClusterInput {
  const isLeft = ({ source }: InputFile): boolean => input.rendering !== undefined || !delivered.has(source.path);
  return {
    ...input,
    files: input.files.filter(isLeft),
    manifestFiles: input.manifestFiles.filter(isLeft),
    manifests: input.manifests.filter(({ file }) => isLeft(file)),
  };
}

/** Follows the parts that no other names, then those that were named but never reached. Gives what it has read. */
async function followAll(
  plan: ClusterPlan,
  routes: Routes,
  surroundings: Surroundings,
  context: LoadContext,
): Promise<Map<ClusterPlan, ClusterInput[]>> {
  const namers = namersOf(plan, surroundings);
  const read = new Map<ClusterPlan, ClusterInput[]>();
  for (let left = [...namers.keys()]; left.length > 0; ) {
    const unnamed = left.filter((part) => !namers.get(part)?.some((other) => left.includes(other)));
    const starts = unnamed.length > 0 ? unnamed : left.slice(0, 1);
    const isFirstRound = read.size === 0;
    const inputs = await Promise.all(
      starts.map((part) => surroundings.builder.part(undelivered(part, routes, context) ?? part)),
    );
    const arrivals = starts.map((part, index): Arrival => {
      read.set(part, inputs[index] ?? []);
      const objects = inputs[index]?.flatMap(({ manifests }) => manifests) ?? [];
      // One that its parent leaves out lacks the parent's patches, and may be switched off.
      const site = isFirstRound ? siteOfStart(plan, part, ordersAmong(objects, surroundings), routes) : routes.site();
      if (!isFirstRound || inputs[index]?.some(({ rendering }) => rendering?.complete === false))
        site.isComplete = false;
      return { site, objects, isFinal: isFirstRound, above: [] };
    });
    await routes.follow(arrivals);
    left = left.filter((part) => !read.has(part) && part.reportOn?.size !== 0 && undelivered(part, routes, context));
  }
  return read;
}

interface Followed {
  surroundings: Surroundings;
  routes: Routes;
  read: Map<ClusterPlan, ClusterInput[]>;
}

async function follow(plan: ClusterPlan, context: LoadContext, isRelevant: Relevance): Promise<Followed> {
  const surroundings: Surroundings = {
    repository: new Repository(context.files, plan.root),
    builder: new Builder(plan, context),
    written: (plan.controllerFiles ?? []).flatMap((path) => manifestsOf(readShared(context.files, path))),
  };
  const routes = new Routes(surroundings, isRelevant);
  return { surroundings, routes, read: await followAll(plan, routes, surroundings, context) };
}

const isReached = ({ reached }: ClusterPlan, { inputs }: Site): boolean =>
  !reached || inputs.some(({ files }) => files.some(({ source }) => reached.has(source.path)));

/** Where a changed file goes is known only once it has arrived. The rest of that destination is then followed too. */
async function followChange(plan: ClusterPlan, context: LoadContext): Promise<Followed> {
  const [isNear, isAsked, wanted] = [relevanceToChange(plan), relevanceFor(plan, context.files), new Set<string>()];
  for (;;) {
    const followed = await follow(
      plan,
      context,
      (by, folders) => (wanted.has(objectKey(by)) || isNear(by, folders)) && isAsked(by, folders),
    );
    const sites = [...followed.routes.sites.values()].filter((site) => isReached(plan, site));
    const lacking = sites.flatMap(({ skipped }) => skipped.map(objectKey)).filter((name) => !wanted.has(name));
    if (lacking.length === 0) return followed;
    for (const name of lacking) wanted.add(name);
  }
}

export async function readDelivered(plan: ClusterPlan, context: LoadContext): Promise<ClusterInput[]> {
  const { reached } = plan;
  const { surroundings, routes, read } = await (reached
    ? followChange(plan, context)
    : follow(plan, context, relevanceFor(plan, context.files)));
  const others = await Promise.all(
    (plan.parts ?? []).map(async (part) => {
      if (reached && !filesOfPlan(part).every((path) => reached.has(path))) return [];
      const rest = undelivered(part, routes, context);
      if (!rest || (part.reportOn?.size === 0 && !groupOf(plan, part.root))) return [];
      return read.get(part)?.map((input) => withoutDelivered(input, routes)) ?? surroundings.builder.part(rest);
    }),
  );

  const alone: ClusterInput[] = [];
  const isIn = (group: string, { inputs }: Site): boolean => inputs.some(({ root }) => groupOf(plan, root) === group);
  for (const input of others.flat()) {
    const group = groupOf(plan, input.root);
    const site = group && ([...routes.sites.values()].find((one) => isIn(group, one)) ?? routes.site(group, group));
    (site ? site.inputs : alone).push(input);
  }
  const sites = [...routes.sites.values()];
  const allObjects = sites.flatMap(({ objects }) => objects.filter(isOfController));
  const { written } = surroundings;
  // A component or base that nothing uses today is still written for Flux to fill in.
  const substitutes = written.some(({ value }) => objectAt(value, 'spec', 'postBuild'));
  return [
    ...alone.map((input) =>
      substitutes && input.layout === 'kustomization' ? { ...input, variables: VARIABLE } : input,
    ),
    ...sites.flatMap((site): ClusterInput[] => {
      const { inputs, deliveries, objects, isComplete } = site;
      const folders =
        inputs.length > 0 ? inputs.map(({ root }) => root) : deliveries.map(({ by }) => dirname(by.file.source.path));
      const root = site.root ?? commonFolderOf(folders);
      const gitOps = { deliveries, objects: objects.filter(isOfController), allObjects, written, isComplete };
      const orders: ClusterInput = {
        ...NO_FILES,
        root,
        layout: 'destination',
        traits: ['gitops'],
        gitOps,
        isRepeat: true,
      };
      return [
        ...(isReached(plan, site) ? joinInputs(root, inputs, context) : []),
        ...(deliveries.length > 0 ? [orders] : []),
      ];
    }),
  ];
}
