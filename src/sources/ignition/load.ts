import { formatPath, isObject, type Json, type Path } from '../../core/json.ts';
import { isTemplateText, placeholderPattern } from '../../core/placeholders.ts';
import type { SourceFile, Subject } from '../../core/source-file.ts';
import { assembleCluster } from '../../model/assemble.ts';
import type { Cluster } from '../../model/cluster.ts';
import { type ClusterInput, NO_FILES } from '../../model/cluster-input.ts';
import { jsonFault, readJson, wholeFile } from '../../syntax/hcl/json.ts';
import { readUnparsed } from '../../syntax/unparsed.ts';
import { documentsOf } from '../../syntax/yaml/documents.ts';
import { MAX_NESTING, tooDeep } from '../../syntax/yaml/limits.ts';
import type { ClusterPlan } from '../discovery/plan.ts';
import type { LoadContext } from '../source.ts';
import type { IgnitionFile } from './model.ts';

/** Terraform and Ansible fill such files in, and leave their names as they are. */
const VARIABLES = placeholderPattern(['${VAR}', '{{ }}']);

const MENTIONS_IGNITION = /["']ignition["']/i;
const NAMES_VARIANT = /^[{ ]*"?variant"?:/m;

const isTooDeep = (value: Json, room = MAX_NESTING): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (room === 0 || Object.values(value).some((part) => isTooDeep(part, room - 1)));

function readIgnition(file: SourceFile): IgnitionFile {
  if (file.encoding !== 'utf-8') {
    const [span, help] = [{ file, start: 0, end: 1 }, 'Save it as UTF-8 without one.'];
    return { language: 'ignition', faults: [{ span, message: 'The file starts with a byte order mark.', help }] };
  }
  const config = readJson(wholeFile(file));
  if (config && isTooDeep(config.value)) {
    const { message, help } = tooDeep(0);
    return { language: 'ignition', faults: [{ span: { file, start: 0, end: 1 }, message, help }] };
  }
  return config && isObject(config.value)
    ? { language: 'ignition', config, faults: [] }
    : { language: 'ignition', faults: [jsonFault(file)] };
}

/** An inline text is the content of a file or a disk's key. */
function inlinePaths(value: Json, path: Path = []): Path[] {
  if (path.at(-1) === 'inline') return [path];
  const parts = Array.isArray(value) ? [...value.entries()] : Object.entries(isObject(value) ? value : {});
  return parts.flatMap(([step, part]) => inlinePaths(part, [...path, step]));
}

/** Butane reads only the first document. */
function readButane(file: SourceFile): IgnitionFile {
  const [document] = documentsOf(file);
  if (!document || document.fault) return { language: 'butane', faults: document?.fault ? [document.fault] : [] };
  const { value, locate, repeatedKeys } = document;
  const config: Subject = { value, locate, secretSpans: () => inlinePaths(value).map((path) => locate(path)) };
  const faults = repeatedKeys
    .filter(({ merged }) => !merged)
    .map(({ path, later: { start, end } }) => ({
      span: { file, start, end },
      message: `${formatPath(path)} is written twice.`,
      help: 'Merge the two, or remove one.',
    }));
  return { language: 'butane', config, faults };
}

/** Undefined for another program's file, a fragment, or a template that does not parse. */
function readFile(file: SourceFile): IgnitionFile | undefined {
  const isIgnition = file.path.endsWith('.ign');
  if (!(isIgnition ? MENTIONS_IGNITION : NAMES_VARIANT).test(file.text)) return undefined;
  const read = isIgnition ? readIgnition(file) : readButane(file);
  const isTemplate = isTemplateText(file.text) || /\{%|%\{|<%/.test(file.text);
  return read.faults.length > 0 && isTemplate ? undefined : read;
}

export function loadIgnition({ root, layout, manifests }: ClusterPlan, context: LoadContext): Cluster[] {
  const files = manifests.map((path) => readUnparsed(context.files, path));
  const read = files.map(({ source }) => readFile(source));
  const ignitionFiles = read.filter((file) => file !== undefined);
  const input: ClusterInput = {
    ...NO_FILES,
    root,
    layout,
    files,
    manifestFiles: files.filter((_, index) => !read[index]),
    ignitionFiles,
    configCount: ignitionFiles.length,
    variables: VARIABLES,
    traits: ignitionFiles.length > 0 ? ['ignition'] : [],
  };
  return [assembleCluster(input, context)];
}
