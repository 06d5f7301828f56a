// A clusterctl template is checked as it is, with its variables unknown.

import { hasVariable, VARIABLE } from '../../../core/placeholders.ts';
import type { ClusterInput } from '../../../model/cluster-input.ts';
import type { InputFile } from '../../../syntax/input-file.ts';
import { manifestsOf } from '../../../syntax/manifests.ts';
import { readWithPlaceholders } from '../../../syntax/yaml/placeholders.ts';
import { mentionsClusterApi } from '../recognise.ts';

export const isTemplate = (file: InputFile): boolean => mentionsClusterApi(file) && hasVariable(file.source.text);

/** Reads again the templates in which a variable inside `{ }` or `[ ]` broke the syntax. */
export function withTemplatesRead(input: ClusterInput): ClusterInput {
  const broken = input.manifestFiles.filter((file) => file.documents.some(({ fault }) => fault) && isTemplate(file));
  if (broken.length === 0) return input;
  const reread = new Map(
    broken.map((file) => [
      file,
      { ...file, documents: file.documents.map((document) => readWithPlaceholders(document, VARIABLE)) },
    ]),
  );
  return {
    ...input,
    files: input.files.map((file) => reread.get(file) ?? file),
    manifestFiles: input.manifestFiles.map((file) => reread.get(file) ?? file),
    manifests: [
      ...input.manifests.filter(({ file }) => !reread.has(file)),
      ...[...reread.values()].flatMap(manifestsOf),
    ],
  };
}
