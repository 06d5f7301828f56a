// Makes clusters of the objects inside other objects. Two wrappers may go to different clusters, so each has its own.
import { groupBy } from '../../core/collections.ts';
import type { FileSystem } from '../../core/file-system.ts';
import { own } from '../../core/json.ts';
import { type ClusterInput, NO_FILES } from '../../model/cluster-input.ts';
import { CONFIGURATION_POLICY, POLICY, SYNC_SETS, TEMPLATES, WORK_SPECS } from '../../model/facts/wrappers.ts';
import { policyGeneratorsIn } from '../../model/policy-generators.ts';
import type { Route, Routes } from '../../model/route.ts';
import { isEncrypted } from '../../model/sops.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import { contentsOfGenerator } from './generators.ts';
import { contentsOfSyncSet, contentsOfTemplate, contentsOfWork } from './lists.ts';
import type { Contents } from './parcel.ts';
import { contentsOfConfigurationPolicy, contentsOfPolicy } from './policies.ts';

function contentsOf(wrapper: Manifest): Contents | undefined {
  const { groupKind } = wrapper;
  if (groupKind === POLICY) return contentsOfPolicy(wrapper);
  if (groupKind === CONFIGURATION_POLICY) return contentsOfConfigurationPolicy(wrapper);
  if (TEMPLATES.includes(groupKind)) return contentsOfTemplate(wrapper);
  if (SYNC_SETS.includes(groupKind)) return contentsOfSyncSet(wrapper);
  const spec = own(WORK_SPECS, groupKind);
  return spec && contentsOfWork(wrapper, spec);
}

/** What befalls the wrapper befalls its objects, but for being merged: the list that holds them is replaced. */
const routesInside =
  ({ routes }: ClusterInput, wrapper: Manifest, route: Route): Routes =>
  (file) => {
    const { mergedBy, isOverlay, isOneStep, ...ofWrapper } = routes?.(wrapper.file.source.path) ?? {};
    return { ...ofWrapper, fills: routes?.(file).fills, ...route };
  };

const eitherOf = (one: RegExp | undefined, other: RegExp | undefined): RegExp | undefined =>
  one && other && one !== other ? new RegExp(`${one.source}|${other.source}`, 'g') : (one ?? other);

function inputsOf(
  outer: ClusterInput,
  wrapper: Manifest,
  { parcels, variables, parameters = outer.parameters }: Contents,
): ClusterInput[] {
  const sent = parcels.filter(({ object }) => !isEncrypted(object.value));
  return [...groupBy(sent, ({ route }) => route)].flatMap(([route, alike]) => {
    const input: ClusterInput = {
      ...NO_FILES,
      root: outer.root,
      layout: 'wrapped',
      // Its text is judged with the wrapper.
      files: [{ source: wrapper.file.source, documents: [] }],
      manifests: alike.map(({ object }) => object),
      variables: eitherOf(outer.variables, variables),
      routes: routesInside(outer, wrapper, route),
      isRepeat: outer.isRepeat,
      isExcerpt: true,
      parameters,
      traits: parameters && ['template-parameters'],
    };
    return [input, ...insideObjectsOf(input)];
  });
}

const insideObjectsOf = (outer: ClusterInput): ClusterInput[] =>
  outer.manifests.flatMap((wrapper) => {
    const contents = contentsOf(wrapper);
    return contents ? inputsOf(outer, wrapper, contents) : [];
  });

export const wrappedInputs = (outer: ClusterInput, files: FileSystem): ClusterInput[] => [
  ...insideObjectsOf(outer),
  ...policyGeneratorsIn(outer.files).flatMap((generator) =>
    contentsOfGenerator(generator, outer.files, files).flatMap((contents) => inputsOf(outer, generator, contents)),
  ),
];
