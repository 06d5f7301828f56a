// Reads patches and applies them in turn: pkg/machinery/config/configpatcher.

import type { TalosVersion } from '../../../core/versions.ts';
import { counted } from '../../../core/wording.ts';
import { identityOf, kindOf, loadDocuments, titleOf } from '../config/documents.ts';
import type { LoadFault } from '../config/fault.ts';
import { type ConfigNode, childOf, holdsUnknown, isNull, type MapNode, type Origin } from '../config/node.ts';
import { documentType, MAIN } from '../config/schema.ts';
import { applyDeletion, type Deletion, flawOf, takeDeletions } from './deletions.ts';
import { applyJsonPatch } from './json-patch.ts';
import { mergeMaps } from './merge.ts';

/** The documents of a config or a patch, as they are written. */
export type Stream = readonly ConfigNode[];

interface StrategicPatch {
  deletions: (Deletion & { document: ConfigNode })[];
  documents: MapNode[];
}

/** A list is a JSON patch, and so is an empty file. */
function operationsOf(patch: Stream): readonly ConfigNode[] | undefined {
  const [first] = patch;
  if (first?.type === 'list') return first.items;
  return patch.every(isNull) ? [] : undefined;
}

export const isJsonPatch = (patch: Stream): boolean => operationsOf(patch) !== undefined;

/** Talos drops a document of a patch that has no more than these. */
const isBare = (node: ConfigNode): boolean =>
  node.type === 'map' && [...node.entries.keys()].every((key) => ['version', 'kind', 'name'].includes(key));

export function readStrategicPatch(patch: Stream, version: TalosVersion, faults: LoadFault[]): StrategicPatch {
  const deletions: StrategicPatch['deletions'] = [];
  const rest = patch.flatMap((document) => {
    const found: Deletion[] = [];
    const left = takeDeletions(document, found);
    for (const deletion of found) {
      const wholeMain = deletion.path.length === 0 && !(kindOf(document) && childOf(document, 'apiVersion'));
      const flaw = wholeMain ? 'Only a document with an apiVersion and a kind can be deleted.' : flawOf(deletion);
      if (flaw) faults.push({ code: 'patch-fails', origin: deletion.marker.origin, message: flaw });
      else deletions.push({ ...deletion, document });
    }
    return left && !(isBare(left) && (found.length > 0 || patch.length > 1)) ? left : [];
  });
  return { deletions, documents: loadDocuments(rest, version, faults) };
}

function mergeInto(
  config: readonly MapNode[],
  patch: StrategicPatch,
  version: TalosVersion,
  faults: LoadFault[],
): Stream {
  const documents = new Map(config.map((document) => [identityOf(document), document]));
  for (const deletion of patch.deletions) {
    const identity = identityOf(deletion.document);
    const target = documents.get(identity);
    if (!target) {
      const message = `${titleOf(deletion.document)} is not in the config, so nothing of it can be deleted.`;
      faults.push({ code: 'patch-fails', origin: deletion.marker.origin, message });
    } else if (deletion.path.length === 0) documents.delete(identity);
    else documents.set(identity, applyDeletion(target, documentType(kindOf(target), version), deletion, faults));
  }
  for (const document of patch.documents) {
    const target = documents.get(identityOf(document));
    const type = documentType(kindOf(document), version);
    documents.set(identityOf(document), target ? mergeMaps(target, document, type, faults) : document);
  }
  return [...documents.values()];
}

function tooManyDocuments(config: Stream, origin: Origin): LoadFault {
  const second = config.find((document, index) => kindOf(document) !== MAIN || index > 0) ?? config[0];
  const message = second && kindOf(second) ? `This brings in ${titleOf(second)}.` : 'Even an empty document counts.';
  return {
    code: 'json-patch-on-many-documents',
    origin,
    message: `This is a JSON patch, but the config has ${counted(config.length, 'document')}.`,
    other: second && { origin: second.origin, message },
  };
}

/** A document whose identity is unknown may be any of the config's. */
const isOpaque = (document: ConfigNode): boolean =>
  document.type === 'unknown' || ['kind', 'name'].some((key) => holdsUnknown(childOf(document, key)));

/** With `config` unknown, only what is wrong with the patch itself is found. */
function applyPatch(
  config: Stream | undefined,
  patch: Stream,
  version: TalosVersion,
  faults: LoadFault[],
): Stream | undefined {
  const [first] = patch;
  if (!first) return config;
  const before = faults.length;
  const operations = operationsOf(patch);
  let result: Stream | undefined;
  if (!operations) {
    const strategic = readStrategicPatch(patch, version, faults);
    const documents = config && loadDocuments(config, version, faults);
    if (documents && faults.length === before && !patch.some(isOpaque))
      result = mergeInto(documents, strategic, version, faults);
  } else if (config && config.length > 1) faults.push(tooManyDocuments(config, first.origin));
  else result = [applyJsonPatch(config?.[0] ?? { type: 'unknown', origin: first.origin }, operations, faults)];
  return faults.length > before || result?.some((document) => document.type === 'unknown') ? undefined : result;
}

/** The decoded documents of a patched config; undefined where it is unknown or Talos cannot load it. */
export function patchAndLoad(
  config: Stream | undefined,
  patches: readonly Stream[],
  version: TalosVersion,
  faults: LoadFault[],
): MapNode[] | undefined {
  const known = config?.some((document) => document.type === 'unknown') ? undefined : config;
  const patched = patches.reduce<Stream | undefined>(
    (stream, patch) => applyPatch(stream, patch, version, faults),
    known,
  );
  const before = faults.length;
  const documents = patched && loadDocuments(patched, version, faults);
  return faults.length > before ? undefined : documents;
}
