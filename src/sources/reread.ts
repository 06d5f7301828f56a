import type { ClusterInput } from '../model/cluster-input.ts';
import type { InputFile } from '../syntax/input-file.ts';
import { manifestsOf } from '../syntax/manifests.ts';
import type { YamlDocument } from '../syntax/yaml/documents.ts';
import { readWithPlaceholders } from '../syntax/yaml/placeholders.ts';

/** A document whose very structure is templated is wholly unknown, and is passed over. */
export function readTemplate(document: YamlDocument, placeholder: RegExp): YamlDocument {
  const read = readWithPlaceholders(document, placeholder);
  if (!read.fault) return read;
  const { file, start, end } = document.span;
  const isWholeLine = (line: string): boolean => line.trim() !== '' && line.replace(placeholder, '').trim() === '';
  return file.text.slice(start, end).split('\n').some(isWholeLine) ? { ...document, fault: undefined } : document;
}

/** Reads again, with placeholders as text, the documents that they kept from parsing. */
export const withPlaceholders = (input: ClusterInput, placeholder: RegExp, read = readTemplate): ClusterInput =>
  readAgain(input, (document) => read(document, placeholder));

/** Gives `read` each document of the files that have a fault. */
export function readAgain(input: ClusterInput, read: (document: YamlDocument) => YamlDocument): ClusterInput {
  const reread = new Map<InputFile, InputFile>();
  const documents = new Map<YamlDocument | undefined, YamlDocument>();
  for (const file of input.files.filter((one) => one.documents.some(({ fault }) => fault))) {
    for (const document of file.documents) documents.set(document, read(document));
    if (file.documents.every((document) => documents.get(document) === document)) continue;
    reread.set(file, { ...file, documents: file.documents.map((document) => documents.get(document) ?? document) });
  }
  if (reread.size === 0) return input;
  const recovered = input.manifestFiles.flatMap((file) => {
    const again = reread.get(file);
    return again ? manifestsOf(again).filter(({ document }) => !file.documents.includes(document)) : [];
  });
  const config = (document: YamlDocument | undefined): YamlDocument | undefined => {
    const again = documents.get(document) ?? document;
    return again !== document && again?.value === null ? undefined : again;
  };
  return {
    ...input,
    files: input.files.map((file) => reread.get(file) ?? file),
    manifestFiles: input.manifestFiles.map((file) => reread.get(file) ?? file),
    manifests: [
      ...input.manifests.map((manifest) => ({ ...manifest, file: reread.get(manifest.file) ?? manifest.file })),
      ...recovered,
    ],
    installConfig: config(input.installConfig),
    agentConfig: config(input.agentConfig),
  };
}
