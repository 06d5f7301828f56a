// Renders the chart of a HelmRelease, where it lies in this repository.
import { join } from 'node:path';
import { listAt, type Path, stringAt, valueAt } from '../../core/json.ts';
import { holdsPlaceholder, VARIABLE } from '../../core/placeholders.ts';
import type { ClusterInput } from '../../model/cluster-input.ts';
import type { MissingPath } from '../../model/gitops.ts';
import { type InputFile, readInputFile } from '../../syntax/input-file.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import { deliveredBy } from '../gitops/builder.ts';
import type { Order, Shipment, Surroundings } from '../gitops/controller.ts';
import { CHART_FILE } from '../helm/chart-files.ts';
import { type Values, valueNamed, valuesAt, valuesInFile } from '../helm/installation.ts';
import { mayTarget } from '../kustomize/patches.ts';
import { folderOf } from './sources.ts';
import { referredTo } from './substitute.ts';

const CHART: Path = ['spec', 'chart', 'spec'];

/** Undefined for those that cannot be seen. */
function valuesFrom(order: Order): (Values | undefined)[] {
  return listAt(order.by.value, 'spec', 'valuesFrom').flatMap((reference) => {
    const holder = referredTo(reference, order);
    const path = ['data', stringAt(reference, 'valuesKey') ?? 'values.yaml'];
    const [text, name] = [stringAt(holder?.value, ...path), stringAt(reference, 'targetPath')];
    if (holder?.kind !== 'ConfigMap' || text === undefined) return [undefined];
    return name ? [valueNamed({ flag: 'set', name }, text, holder, path)] : valuesAt(holder, path);
  });
}

/** Post-renderers are not run, so what they may change is unknown. */
function beforePostRendering(input: ClusterInput, by: Manifest): ClusterInput {
  const renderers = listAt(by.value, 'spec', 'postRenderers');
  const targets = renderers
    .flatMap((one) =>
      ['patches', 'patchesJson6902', 'patchesStrategicMerge'].flatMap((list) => listAt(one, 'kustomize', list)),
    )
    .map((patch) => ({ kind: stringAt(patch, 'target', 'kind'), name: stringAt(patch, 'target', 'name') }));
  const setsImages = renderers.some((one) => listAt(one, 'kustomize', 'images').length > 0);
  const manifests = input.manifests.map((object): Manifest => {
    const partial = targets.some((target) => mayTarget(target, object));
    const mayChange = (path: Path): boolean => partial || path.at(-1) === 'image';
    return partial || setsImages
      ? { ...object, provenance: { type: 'draft', partial, renamed: false, mayChange } }
      : object;
  });
  return { ...input, manifests };
}

export async function installRelease(order: Order, surroundings: Surroundings): Promise<Shipment> {
  const { by, isFinal } = order;
  const { builder, repository } = surroundings;
  const { source, folder, missing } = folderOf(by, surroundings);
  if (!source || !folder || !builder.files.typeOf(join(folder, CHART_FILE))) return { inputs: [], missing };

  const named = listAt(by.value, ...CHART, 'valuesFiles').map(String);
  const [files, lacking]: [InputFile[], MissingPath[]] = [[], []];
  for (const [index, written] of named.entries()) {
    const path = repository.resolve(`./${written}`, source.top);
    if (path && builder.files.typeOf(path) === 'file') files.push(readInputFile(builder.files, path));
    else if (path && !valueAt(by.value, ...CHART, 'ignoreMissingValuesFiles'))
      lacking.push(
        ...repository.lack(source.origin, path, {
          at: by,
          path: [...CHART, 'valuesFiles', index],
          written,
          noun: 'file',
        }),
      );
  }
  const given = [...files.flatMap(valuesInFile), ...valuesFrom(order), ...valuesAt(by, ['spec', 'values'])];
  const target = stringAt(by.value, 'spec', 'targetNamespace');
  const namespace = target ?? by.namespace;
  const isOpen = holdsPlaceholder(by.value, VARIABLE);
  const inputs = await builder.chart(folder, {
    name: stringAt(by.value, 'spec', 'releaseName') ?? [target, by.name].filter(Boolean).join('-').slice(0, 53),
    namespace,
    values: given.filter((values) => values !== undefined),
    files,
    isPartial: !isFinal || isOpen || given.includes(undefined) || files.length < named.length,
    replacesDefaults: named.length > 0 && files.length === named.length,
    skipsCrds: stringAt(by.value, 'spec', 'install', 'crds') === 'Skip',
  });
  const finished = (input: ClusterInput): ClusterInput => ({
    ...beforePostRendering(input, by),
    variables: isOpen ? VARIABLE : input.variables,
  });
  return { inputs: inputs.map((input) => deliveredBy(by, namespace, finished(input))), missing: lacking };
}
