// The Kubernetes objects that a control plane creates from its own config.
import type { InputFile } from '../input/input-file.ts';
import { stringAt } from '../input/json.ts';
import type { YamlDocument } from '../input/yaml/documents.ts';
import { type EmbeddedDocument, readEmbedded } from '../input/yaml/embedded.ts';
import { memoize } from '../support/memoize.ts';
import { whereKnown } from './config/field.ts';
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
  return inlineManifestsOf(config).flatMap(({ node }) => (node ? inlineFileAt(node.origin) : []));
}
