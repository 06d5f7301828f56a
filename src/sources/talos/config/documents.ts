// Tells the documents of a stream apart and decodes each: pkg/machinery/config/configloader.

import { isTemplateText } from '../../../core/placeholders.ts';
import { subjectAt } from '../../../core/source-file.ts';
import { latestOf, type TalosVersion } from '../../../core/versions.ts';
import { closest, describeType, quote } from '../../../core/wording.ts';
import type { YamlDocument } from '../../../syntax/yaml/documents.ts';
import { isDescribed, LAST_DESCRIBED } from '../versions.ts';
import { decode } from './decode.ts';
import type { LoadFault } from './fault.ts';
import {
  below,
  type ConfigNode,
  childOf,
  isNull,
  jsonOf,
  type MapNode,
  nodeOfDocument,
  type Reading,
  textAt,
} from './node.ts';
import { documentKinds, documentType, MAIN } from './schema.ts';

const MAIN_KEYS = ['machine', 'cluster', 'debug', 'persist'];

/** Kinds that cannot share a name. */
const NAME_SPACES: readonly (readonly string[])[] = [
  ['LinkConfig', 'BondConfig', 'BridgeConfig', 'DummyLinkConfig', 'VLANConfig', 'WireguardConfig'],
  ['Layer2VIPConfig', 'HCloudVIPConfig'],
  ['UserVolumeConfig', 'ExistingVolumeConfig'],
];

export const kindOf = (document: ConfigNode): string => textAt(document, 'kind');

/** What pairs a patch's document with the config's. */
export const identityOf = (document: ConfigNode): string => `${kindOf(document)}/${textAt(document, 'name')}`;

export function titleOf(document: ConfigNode): string {
  const name = textAt(document, 'name');
  return `${kindOf(document) || 'The main document'}${name && ` ${quote(name)}`}`;
}

/** Every document, the empty ones included. One with a syntax fault is unknown. */
export function readStream(documents: readonly YamlDocument[], reading: Reading, faults: LoadFault[]): ConfigNode[] {
  for (const { fault, span } of documents) {
    if (!fault || (reading.variables && isTemplateText(span.file.text.slice(span.start, span.end)))) continue;
    const origin = { at: subjectAt(fault.span), path: [], layer: reading.layer };
    faults.push({ code: 'syntax', origin, message: fault.message, help: fault.help });
  }
  return documents.map((document) => nodeOfDocument(document, reading));
}

function whyUnknown(
  document: MapNode,
  version: TalosVersion,
): Pick<LoadFault, 'origin' | 'message' | 'help'> | undefined {
  const [kind, apiVersion] = [kindOf(document), textAt(document, 'apiVersion')];
  const at = (key: string): LoadFault['origin'] => childOf(document, key)?.origin ?? below(document.origin, key);
  if (kind === MAIN) {
    if (MAIN_KEYS.some((key) => document.entries.has(key))) return undefined;
    const help = 'Put its keys under machine or cluster, or give it an apiVersion and a kind.';
    return { origin: document.origin, message: 'This document has no kind, and neither machine nor cluster.', help };
  }
  const since = documentKinds().get(kind)?.since;
  if (since === undefined) {
    if (!isDescribed(version)) return undefined;
    const meant = closest(kind, documentKinds().keys());
    return {
      origin: at('kind'),
      message: `Talos has no kind ${quote(kind)}.`,
      help: meant && `Did you mean ${meant}?`,
    };
  }
  if (since.ordinal > version.ordinal) {
    const help = `Remove the document, or move to Talos ${since.id}.`;
    return { origin: at('kind'), message: `${kind} came with Talos ${since.id}, and ${version.id} lacks it.`, help };
  }
  if (apiVersion === 'v1alpha1') return undefined;
  return { origin: at('apiVersion'), message: `${kind} needs apiVersion v1alpha1.`, help: 'Set apiVersion: v1alpha1.' };
}

function decodeDocument(node: ConfigNode, version: TalosVersion, faults: LoadFault[]): MapNode | undefined {
  if (node.type === 'unknown' || isNull(node)) return undefined;
  if (node.type !== 'map') {
    const message = `This document is ${describeType(jsonOf(node))}, but must be a map.`;
    faults.push({ code: 'unknown-document', origin: node.origin, message });
    return undefined;
  }
  if (['kind', 'apiVersion'].some((key) => childOf(node, key)?.type === 'unknown')) return undefined;
  const unknown = whyUnknown(node, version);
  if (unknown) {
    faults.push({ code: 'unknown-document', ...unknown });
    return undefined;
  }
  const kind = kindOf(node);
  const decoded = decode(node, documentType(kind, version), kind ? [kind] : [], {
    faults,
    open: !isDescribed(version),
  });
  return decoded?.type === 'map' ? decoded : undefined;
}

function refuseRepeats(documents: readonly MapNode[], faults: LoadFault[]): void {
  const seen = new Map<string, MapNode>();
  for (const document of documents) {
    const [kind, name] = [kindOf(document), childOf(document, 'name')];
    if (name?.type === 'unknown' || (kind !== MAIN && !documentKinds().has(kind))) continue;
    const key = `${NAME_SPACES.find((kinds) => kinds.includes(kind)) ?? kind}/${textAt(name)}`;
    const earlier = seen.get(key);
    if (!earlier) {
      seen.set(key, document);
      continue;
    }
    const clash = kindOf(earlier) === kind ? 'is written twice' : `has the name of a ${kindOf(earlier)}`;
    faults.push({
      code: 'repeated-document',
      origin: (name ?? childOf(document, 'kind') ?? document).origin,
      message: `${titleOf(document)} ${clash}.`,
      other: { origin: earlier.origin, message: 'The first one is here.' },
    });
  }
}

export function loadDocuments(stream: readonly ConfigNode[], version: TalosVersion, faults: LoadFault[]): MapNode[] {
  const documents = stream.flatMap((node) => decodeDocument(node, version, faults) ?? []);
  refuseRepeats(documents, faults);
  return documents;
}

/** The release to read some streams as, where nobody has named one: the latest that they may be meant for. */
export function latestNeeded(nodes: readonly ConfigNode[]): TalosVersion {
  return nodes.reduce((version, node) => latestOf(version, documentKinds().get(kindOf(node))?.since), LAST_DESCRIBED);
}
