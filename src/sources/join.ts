// Makes one cluster of what was read apart.

import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../core/collections.ts';
import { type ClusterInput, NO_FILES } from '../model/cluster-input.ts';
import type { InputFile } from '../syntax/input-file.ts';
import { type Manifest, objectKey } from '../syntax/manifests.ts';
import type { LoadContext } from './source.ts';

declare module '../model/cluster-input.ts' {
  interface Layouts {
    /** All that one cluster receives from several folders, kustomizations and charts. */
    destination: true;
  }
}

/** A file that one part only packs may be parsed by another. */
const distinctFiles = (files: readonly InputFile[]): InputFile[] =>
  [...groupBy(files, ({ source }) => source.path).values()].flatMap(
    (alike) => alike.find(({ documents }) => documents.length > 0) ?? alike.slice(0, 1),
  );

/** Parts that share a base apply the same object, which the cluster then has once. */
function distinctObjects(inputs: readonly ClusterInput[]): Manifest[] {
  const earlier = new Map<string, Manifest>();
  const keyOf = ({ groupKind, namespace, delivery, name }: Manifest): string =>
    objectKey({ groupKind, namespace: namespace ?? delivery?.namespace, name });
  return inputs.flatMap(({ manifests }) => {
    const added = manifests.filter((one) => !isDeepStrictEqual(earlier.get(keyOf(one))?.value, one.value));
    for (const one of added) earlier.set(keyOf(one), one);
    return added;
  });
}

const isComplete = ({ rendering }: ClusterInput): boolean => rendering?.complete ?? true;

function joined(root: string, inputs: readonly ClusterInput[]): ClusterInput {
  const patterns = new Set(inputs.flatMap(({ variables }) => variables?.source ?? []));
  const renderings = inputs.flatMap(({ rendering }) => rendering ?? []);
  return {
    ...NO_FILES,
    root,
    layout: 'destination',
    files: distinctFiles(inputs.flatMap(({ files }) => files)),
    manifestFiles: distinctFiles(inputs.flatMap(({ manifestFiles }) => manifestFiles)),
    manifests: distinctObjects(inputs),
    variables: patterns.size > 0 ? new RegExp([...patterns].join('|'), 'g') : undefined,
    rendering: renderings[0] && {
      complete: inputs.every(isComplete),
      faults: renderings.flatMap(({ faults, askedFor }) => faults.map((fault) => ({ ...fault, askedFor }))),
    },
  };
}

/**
 * A part that the config gives another release stays apart. One that is not rendered must not silence the rules that
 * need all of a cluster for the others, so those are checked once more without it.
 */
export function joinInputs(root: string, inputs: readonly ClusterInput[], context: LoadContext): ClusterInput[] {
  const releaseAt = (folder: string): string | undefined => context.at(folder).target?.release.id;
  const apart = inputs.filter(
    (input) => input.installConfig || (releaseAt(input.root) ?? releaseAt(root)) !== releaseAt(root),
  );
  const together = inputs.filter((input) => !apart.includes(input));
  const complete = together.filter(isComplete);
  const isMixed = complete.length > 0 && complete.length < together.length;
  return [
    ...apart,
    ...(together.length > 0 ? [joined(root, together)] : []),
    ...(isMixed ? [{ ...joined(root, complete), isRepeat: true }] : []),
  ];
}
