// Reads what an Application syncs: argoproj/argo-cd reposerver/repository/repository.go.

import { join } from 'node:path';
import { objectAt, type Path, stringAt } from '../../core/json.ts';
import { holdsPlaceholder } from '../../core/placeholders.ts';
import type { ClusterInput } from '../../model/cluster-input.ts';
import { sourcePathsOf } from '../../model/gitops.ts';
import { objectKey } from '../../syntax/manifests.ts';
import { deliveredBy } from '../gitops/builder.ts';
import type { Order, Shipment, Surroundings } from '../gitops/controller.ts';
import { isOpen } from '../gitops/repository.ts';
import { CHART_FILE } from '../helm/chart-files.ts';
import { amend } from '../kustomize/amend.ts';
import { kustomizationReader } from '../kustomize/kustomization.ts';
import { filesOfDirectory } from './directory.ts';
import { installationOf } from './helm.ts';
import { editsOf } from './kustomize.ts';
import { originAt } from './origin.ts';

/** A parameter of a set that was not worked out, or a variable of Argo CD's build environment. */
const UNFILLED = /\{\{[^\n]{0,400}?\}\}|\$\{?(?:ARGOCD_|KUBE_)\w+\}?/g;

async function readSource(order: Order, at: Path, surroundings: Surroundings): Promise<Shipment> {
  const { by } = order;
  const { builder, repository } = surroundings;
  const [origin, written] = [originAt(by, at), stringAt(by.value, ...at, 'path')];
  // A chart from elsewhere may still take its values from here.
  if (written === undefined) return { inputs: [], missing: installationOf(order, at, undefined, surroundings).missing };
  const folder = repository.is(origin) ? repository.resolve(written) : undefined;
  if (!folder) return { inputs: [], missing: [], hasUnseenPart: true };
  if (builder.files.typeOf(folder) !== 'directory')
    return {
      inputs: [],
      missing: repository.lack(origin, folder, { at: by, path: [...at, 'path'], written, noun: 'folder' }),
    };

  const has = (name: string): boolean => builder.files.typeOf(join(folder, name)) === 'file';
  // What a plugin makes of the files is unknown, and so is what these files override.
  if (objectAt(by.value, ...at, 'plugin') || has('.argocd-source.yaml') || has(`.argocd-source-${by.name}.yaml`))
    return { inputs: [], missing: [], hasUnseenPart: true };
  const chosen = ['helm', 'kustomize', 'directory'].find(
    (tool) => Object.keys(objectAt(by.value, ...at, tool) ?? {}).length > 0,
  );
  const isUnfilled = holdsPlaceholder(objectAt(by.value, ...at), UNFILLED);
  const marked = (inputs: ClusterInput[]): ClusterInput[] =>
    isUnfilled ? inputs.map((input) => ({ ...input, variables: UNFILLED })) : inputs;
  if ((chosen ?? 'helm') === 'helm' && has(CHART_FILE)) {
    const { installation, missing } = installationOf(
      { ...order, isFinal: order.isFinal && !isUnfilled },
      at,
      folder,
      surroundings,
    );
    return { inputs: marked(await builder.chart(folder, installation)), missing };
  }
  const kustomization = kustomizationReader(builder.files)(folder);
  if (kustomization) {
    const edits = editsOf(by, at, builder.files, folder);
    if (edits.some(({ value }) => holdsPlaceholder(value, UNFILLED)))
      return { inputs: [], missing: [], hasUnseenPart: true };
    return { inputs: await builder.kustomization(amend(builder.files, kustomization, by, edits)), missing: [] };
  }
  const { manifests, hasJsonnet } = filesOfDirectory(builder.files, folder, objectAt(by.value, ...at, 'directory'));
  return { inputs: await builder.plainFiles(folder, manifests), missing: [], hasUnseenPart: hasJsonnet };
}

export async function syncApplication(order: Order, surroundings: Surroundings): Promise<Shipment> {
  const { by } = order;
  const sources = await Promise.all(sourcePathsOf(by).map((at) => readSource(order, at, surroundings)));
  const namespace = stringAt(by.value, 'spec', 'destination', 'namespace') || undefined;
  // Of the sources that have one object, the last wins.
  const inputs = sources.flatMap(({ inputs: own }, index) => {
    const later = new Set(
      sources.slice(index + 1).flatMap((one) => one.inputs.flatMap(({ manifests }) => manifests.map(objectKey))),
    );
    return own.map((input) => ({
      ...input,
      manifests: input.manifests.filter((object) => !later.has(objectKey(object))),
    }));
  });
  return {
    inputs: inputs.map((input) => deliveredBy(by, namespace && !isOpen(namespace) ? namespace : undefined, input)),
    missing: sources.flatMap(({ missing }) => missing),
    hasUnseenPart: sources.some(({ hasUnseenPart }) => hasUnseenPart),
  };
}
