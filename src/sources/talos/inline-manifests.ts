// The Kubernetes objects that a control plane creates from its own config.

import { stringAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import { whereKnown } from '../../model/unknown.ts';
import type { InputFile } from '../../syntax/input-file.ts';
import type { YamlDocument } from '../../syntax/yaml/documents.ts';
import { type EmbeddedDocument, readEmbedded } from '../../syntax/yaml/embedded.ts';
import { nodeOf } from './config/field.ts';
import { inlineManifestsOf, isWorker, type MachineConfig } from './config/machine-config.ts';
import type { Origin } from './config/node.ts';

/** Rules take every range of a document to be in its file. */
function inOuterFile(document: EmbeddedDocument): YamlDocument {
  const { outerSpan, span, repeatedKeys } = document;
  return {
    ...document,
    span: outerSpan(span),
    tree: () => undefined,
    repeatedKeys: repeatedKeys.map(({ earlier, later, ...rest }) => ({
      ...rest,
      earlier: { ...earlier, ...outerSpan(earlier) },
      later: { ...later, ...outerSpan(later) },
    })),
  };
}

const inlineFileAt = memoize(({ at, path }: Origin): InputFile[] =>
  stringAt(at.value, ...path)
    ? [{ source: at.locate(path).file, documents: readEmbedded(at, path).map(inOuterFile) }]
    : [],
);

/** One for each inline manifest, named after the file that holds it. A worker applies none. */
export function inlineFilesOf(config: MachineConfig): InputFile[] {
  if (config.source !== 'fragment' && whereKnown(() => isWorker(config))) return [];
  return inlineManifestsOf(config)
    .map(nodeOf)
    .flatMap((node) => (node ? inlineFileAt(node.origin) : []));
}
