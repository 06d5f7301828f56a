// Sorts the files under a path by what they hold, for `--schemas` and `schemas import`.
import { basename, join } from 'node:path';
import { compareText } from '../../core/collections.ts';
import { reasonOf, UsageError } from '../../core/errors.ts';
import type { FileSystem } from '../../core/file-system.ts';
import { isObject, type Json, type JsonObject, listAt, parseJson, stringAt } from '../../core/json.ts';
import { decodeSource } from '../../core/source-file.ts';
import { readDocuments } from '../../syntax/yaml/documents.ts';
import { INDEX_FILE } from '../exact/format.ts';
import { holdsSet } from '../exact/stored-set.ts';
import { isCatalogFile } from './catalog.ts';
import { type DescribedKind, kindsOfJsonSchema, kindsOfOpenApi } from './described-kinds.ts';

export interface SchemaFiles {
  crds: JsonObject[];
  described: DescribedKind[];
  /** Not read yet: a catalog may have thousands. */
  catalogFiles: string[];
  setFolders: string[];
  /** Files in a folder that look like schemas but cannot be read, each as a sentence. */
  faults: string[];
}

const SKIPPED_FOLDERS: readonly string[] = ['.git', 'node_modules'];
const DATA_FILE = /\.(?:json|ya?ml)$/i;
const MAY_HOLD_SCHEMAS = /CustomResourceDefinition|"(?:swagger|openapi|properties)"\s*:|^(?:swagger|openapi):/m;

/** The documents of a JSON or YAML file, or none where its text does not match `mention`. */
export function readValues(files: FileSystem, path: string, mention?: RegExp): Json[] {
  let bytes: Uint8Array;
  try {
    bytes = files.read(path);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
  const source = decodeSource(path, bytes);
  if (mention && !mention.test(source.text)) return [];
  const json = parseJson(source.text);
  if (json !== undefined) return [json];
  return readDocuments(source).map(({ value, fault }) => {
    if (!fault) return value;
    const line = source.text.slice(0, fault.span.start).split('\n').length;
    throw new UsageError(`Cannot read ${path}: line ${line} is neither JSON nor YAML.`);
  });
}

/** The items of a list that comes straight from the API do not repeat their kind. */
function crdsIn(value: Json): JsonObject[] {
  const kind = stringAt(value, 'kind');
  if (kind === 'List') return listAt(value, 'items').flatMap(crdsIn);
  if (kind === 'CustomResourceDefinitionList') return listAt(value, 'items').filter(isObject);
  return kind === 'CustomResourceDefinition' && isObject(value) ? [value] : [];
}

export function findSchemaFiles(files: FileSystem, root: string): SchemaFiles {
  const found: SchemaFiles = { crds: [], described: [], catalogFiles: [], setFolders: [], faults: [] };
  const visited = new Set<string>();

  function read(path: string, mention?: RegExp): void {
    for (const value of readValues(files, path, mention).filter(isObject)) {
      const isOpenApi = value.swagger !== undefined || value.openapi !== undefined;
      found.crds.push(...crdsIn(value));
      found.described.push(...(isOpenApi ? kindsOfOpenApi(value) : kindsOfJsonSchema(files, path, value)));
    }
  }

  function walk(folder: string): void {
    if (visited.has(files.realPath(folder))) return;
    visited.add(files.realPath(folder));
    if (holdsSet(files, folder)) {
      found.setFolders.push(folder);
      return;
    }
    for (const { name, type } of files.list(folder).sort((a, b) => compareText(a.name, b.name))) {
      const path = join(folder, name);
      try {
        if (type === 'directory' && !SKIPPED_FOLDERS.includes(name)) walk(path);
        else if (type === 'file' && isCatalogFile(path)) found.catalogFiles.push(path);
        else if (type === 'file' && DATA_FILE.test(name)) read(path, MAY_HOLD_SCHEMAS);
      } catch (error) {
        found.faults.push(error instanceof UsageError ? error.message : `Cannot read ${path}: ${reasonOf(error)}.`);
      }
    }
  }

  if (files.typeOf(root) === 'directory') walk(root);
  else if (basename(root) === INDEX_FILE) found.setFolders.push(join(root, '..'));
  else read(root);

  const { faults, ...kinds } = found;
  if (Object.values(kinds).some((list) => list.length > 0)) return found;
  if (isCatalogFile(root)) return { ...found, catalogFiles: [root] };
  const message = `${root} holds no CRD, OpenAPI kind, JSON Schema catalog or saved set.`;
  throw new UsageError([message, ...faults.slice(0, 1)].join('\n'));
}
