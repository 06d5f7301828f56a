// Builds what a Flux Kustomization applies: fluxcd/pkg kustomize/kustomize_generator.go.
import { join } from 'node:path';
import { listAt, objectAt, stringAt, valueAt } from '../../core/json.ts';
import type { ClusterInput } from '../../model/cluster-input.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import { deliveredBy } from '../gitops/builder.ts';
import type { Order, Shipment, Surroundings } from '../gitops/controller.ts';
import { amend, type Edit, editsFrom, generated } from '../kustomize/amend.ts';
import { kustomizationReader } from '../kustomize/kustomization.ts';
import { scan } from './scan.ts';
import { folderOf } from './sources.ts';
import { substituted } from './substitute.ts';

function editsOf(by: Manifest, exists: (path: string) => boolean): Edit[] {
  const [labels, skipsMissing] = [
    objectAt(by.value, 'spec', 'commonMetadata', 'labels'),
    valueAt(by.value, 'spec', 'ignoreMissingComponents'),
  ];
  const edits: Edit[] = [
    ...editsFrom(by, ['spec', 'targetNamespace'], 'set', 'namespace'),
    ...editsFrom(by, ['spec', 'namePrefix'], 'set'),
    ...editsFrom(by, ['spec', 'nameSuffix'], 'set'),
    ...editsFrom(by, ['spec', 'patches'], 'add'),
    ...editsFrom(by, ['spec', 'components'], 'add').filter(({ value }) => !skipsMissing || exists(String(value))),
    ...editsFrom(by, ['spec', 'images'], 'put'),
    ...editsFrom(by, ['spec', 'commonMetadata', 'annotations'], 'merge', 'commonAnnotations'),
    // The beta versions had these two, with the patch as a value.
    ...editsFrom(by, ['spec', 'patchesStrategicMerge'], 'add').map((edit) => ({
      ...edit,
      value: JSON.stringify(edit.value),
    })),
    ...editsFrom(by, ['spec', 'patchesJson6902'], 'add', 'patches').map((edit) => ({
      ...edit,
      value: { ...objectAt(edit.value), patch: JSON.stringify(listAt(edit.value, 'patch')) },
    })),
  ];
  if (labels)
    edits.push({ how: 'add', field: 'labels', value: { pairs: labels }, from: ['spec', 'commonMetadata', 'labels'] });
  return edits;
}

/** Flux lets a kustomization read any file of the repository. */
const unrestricted = ({ rendering, ...input }: ClusterInput): ClusterInput => ({
  ...input,
  rendering: rendering && { ...rendering, faults: rendering.faults.filter(({ type }) => type !== 'outside-root') },
});

export async function applyKustomization(order: Order, surroundings: Surroundings): Promise<Shipment> {
  const { by } = order;
  const { builder, repository } = surroundings;
  const { files } = builder;
  const { source, folder, missing } = folderOf(by, surroundings);
  if (!source || !folder) return { inputs: [], missing, hasUnseenPart: true };

  const edits = editsOf(by, (path) => files.typeOf(join(folder, path)) !== undefined);
  const written = kustomizationReader(files)(folder);
  const listed = written ? [] : scan(files, repository.top, folder, stringAt(source.object?.value, 'spec', 'ignore'));
  const paths = listed.map((name) => join(folder, name));
  const isPlain = !written && edits.length === 0 && paths.every((path) => files.typeOf(path) === 'file');
  // Unlike kustomize, Flux takes a kustomization that lists nothing.
  if (
    written &&
    Object.keys(objectAt(written.document.value) ?? {}).every(
      (key) => /^(?:apiVersion|kind)$/.test(key) || valueAt(written.document.value, key) === null,
    )
  )
    edits.unshift({ how: 'set', field: 'resources', value: [], from: source.field });
  const inputs = await (isPlain
    ? builder.plainFiles(folder, paths)
    : builder.kustomization(
        amend(
          files,
          written ??
            generated(
              files,
              folder,
              listed.map((name) => `./${name}`),
              by,
              source.field,
            ),
          by,
          edits,
        ),
      ));
  return {
    inputs: inputs.map((input) => deliveredBy(by, undefined, substituted(unrestricted(input), order))),
    missing,
  };
}
