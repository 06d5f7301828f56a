// kustomize reads and writes each object three times, with two YAML libraries. This tells where that changes nothing
// but the order of keys. It takes only the usual forms, and gives up on all others.
import { isObject, type Json, type JsonObject, objectAt, stringAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import type { SourceFile } from '../../core/source-file.ts';
import type { InputFile } from '../../syntax/input-file.ts';
import { type Manifest, manifestsOf, withValue } from '../../syntax/manifests.ts';
import type { YamlDocument } from '../../syntax/yaml/documents.ts';
import { resolvePlain } from '../../syntax/yaml/scalars.ts';
import { isEmpty, type MapEntry, type ScalarNode, type YamlNode } from '../../syntax/yaml/syntax-tree.ts';

const ODD_CHARACTER = /[^\n -~\u00a1-\u2027\u2030-\ud7ff\u{1f000}-\u{1faff}]/u;
/** Directives, markers other than a bare `---`, and tags. */
const ODD_SYNTAX = /^(?:%|\.\.\.|---.)|(?:^|[\s[{,])![^=]/m;
const USUAL_VALUE = /^(?:true|false|null|0|-?[1-9]\d{0,14}|(?:0|[1-9]\d{0,5})\.\d{1,3})$/;
/** Dates are rewritten, and the libraries disagree on what else is text. */
const ODD_TEXT = /^(?:\d{4}-\d\d?-\d\d?(?:[Tt ]+\d.*)?|<<|=)$|^[ \n].*\n|^\n|\n\n$/;

function isKept({ text, style, start, end }: ScalarNode, source: string): boolean {
  if (style === 'plain' && typeof resolvePlain(text) !== 'string') return USUAL_VALUE.test(text);
  if (style === 'double-quoted' && ODD_CHARACTER.test(text)) return false;
  // kubectl ends the last line of a file, and kustomize does not.
  if (style === 'block' && !source.endsWith('\n') && end >= source.trimEnd().length) return false;
  const isFolded = style === 'block' && source[start] !== '|';
  return !ODD_TEXT.test(text) && !(isFolded && /\n./.test(text));
}

const isLetter = (character: string): boolean => /[a-z]/i.test(character);
const digitsOf = (text: string): string => /^\d*/.exec(text)?.[0] ?? '';

/** go-yaml's order: letters after all else, and numbers by their value. */
function compareKeys(one: string, other: string): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const [a, b] = [one[at], other[at]];
  if (a === undefined || b === undefined) return one.length - other.length;
  const byCode = a < b ? -1 : 1;
  if (isLetter(a) || isLetter(b)) return Number(isLetter(a)) - Number(isLetter(b)) || byCode;
  const lead = /[1-9]\d*$/.test(one.slice(0, at)) && (a === '0' || b === '0') ? '1' : '';
  const [first, second] = [digitsOf(one.slice(at)), digitsOf(other.slice(at))];
  return Number(lead + first) - Number(lead + second) || first.length - second.length || byCode;
}

const sortedObject = (entries: [string, Json][]): JsonObject =>
  Object.fromEntries(entries.sort(([one], [other]) => compareKeys(one, other)));

export const withEntry = (object: JsonObject | undefined, key: string, value: Json): JsonObject =>
  sortedObject(Object.entries({ ...object, [key]: value }));

const USUAL_KEY = /^(?!.*\d{10})[ -~]{1,120}$/;

/** A comment between a key and a value that is no block is put back in the wrong place. */
function nameOf({ key, value }: MapEntry, source: string): string | undefined {
  if (key.type !== 'scalar' || !USUAL_KEY.test(key.text) || ODD_TEXT.test(key.text)) return undefined;
  if (key.style === 'plain' && resolvePlain(key.text) !== key.text) return undefined;
  const isBlock = 'flow' in value && !value.flow;
  return isBlock || isEmpty(value) || !source.slice(key.end, value.start).includes('#') ? key.text : undefined;
}

function written(node: YamlNode, source: string): Json | undefined {
  if (node.type === 'alias') return undefined;
  if (node.type === 'scalar') {
    if (!isKept(node, source)) return undefined;
    return node.style === 'plain' ? resolvePlain(node.text) : node.text;
  }
  if (node.flow && source.slice(node.start, node.end).includes('#')) return undefined;
  if (node.type === 'list') {
    const items = node.items.map((item) => written(item, source) ?? undefined);
    return items.every((item) => item !== undefined) ? items : undefined;
  }
  const entries: [string, Json][] = [];
  for (const entry of node.entries) {
    const name = nameOf(entry, source);
    const value = isEmpty(entry.value) && !node.flow ? null : written(entry.value, source);
    if (name === undefined || value === undefined) return undefined;
    entries.push([name, value]);
  }
  return sortedObject(entries);
}

/** The keys on the way to a reference by name: api/internal/konfig/builtinpluginconsts/namereference.go. */
const ON_THE_WAY = new Set(
  `spec template jobTemplate containers initContainers env envFrom valueFrom configMapKeyRef secretKeyRef configMapRef
  secretRef imagePullSecrets volumes configMap secret projected sources persistentVolumeClaim volumeClaimTemplates
  azureFile parameters roleRef subjects rules http paths backend defaultBackend service tls scaleTargetRef`.split(
    /\s+/,
  ),
);

/** Following references fails on a value of another shape, even where no name has changed. */
export function hasUsualReferences(object: JsonObject): boolean {
  return Object.entries(object).every(([key, value]) => {
    const items = Array.isArray(value) ? value : [value];
    if (key === 'subjects' && !(Array.isArray(value) && value.every((item) => stringAt(item, 'name')))) return false;
    if (ON_THE_WAY.has(key)) return items.every((item) => isObject(item) && hasUsualReferences(item));
    if (/^name$|Names?$/.test(key)) return items.every((item) => typeof item === 'string');
    return key !== 'configSource';
  });
}

export const isUsualName = (name: Json | undefined): name is string =>
  typeof name === 'string' && /^[a-z][\w.:-]*$/i.test(name) && resolvePlain(name) === name;

/** An empty map is dropped, other values become text, and some annotations are orders to kustomize. */
function isUsualMap(map: Json | undefined): boolean {
  const entries = Object.entries(objectAt(map) ?? {});
  const isUsual = ([key, value]: [string, Json]): boolean =>
    typeof value === 'string' && !/config\.k(?:ubernetes|8s)\.io\//.test(key);
  return map === undefined || (entries.length > 0 && entries.every(isUsual));
}

function hasUsualHead({ apiVersion, kind, group, value }: Manifest): boolean {
  const { name, namespace, labels, annotations } = objectAt(value, 'metadata') ?? {};
  return (
    /^(?:[\w.-]+\/)?v\w+$/.test(apiVersion) &&
    /^(?!.*(?:List|WebhookConfiguration)$)[A-Z]\w*$/.test(kind) &&
    (kind !== 'Namespace' || group === '') &&
    typeof name === 'string' &&
    /^[\w.:-]+$/.test(name) &&
    (namespace === undefined || isUsualName(namespace)) &&
    [labels, annotations].every(isUsualMap)
  );
}

function writtenObject(manifest: Manifest): Manifest | undefined {
  const { document, file, value } = manifest;
  if (value !== document.value || document.repeatedKeys.length > 0) return undefined;
  const tree = hasUsualHead(manifest) && hasUsualReferences(value) ? document.tree() : undefined;
  const sorted = tree?.type === 'map' && !tree.flow ? written(tree, file.source.text) : undefined;
  return isObject(sorted) ? withValue(manifest, sorted) : undefined;
}

const hasOddText = ({ encoding, text }: SourceFile): boolean =>
  encoding !== 'utf-8' || ODD_CHARACTER.test(text) || ODD_SYNTAX.test(text);

/** The operations of a JSON patch as kustomize reads them. It takes one in flow style for JSON, which is stricter. */
export function unchangedOperationsOf({ span: { file }, tree, fault, repeatedKeys }: YamlDocument): Json | undefined {
  const list = fault || repeatedKeys.length > 0 || hasOddText(file) ? undefined : tree();
  // It trims the text, which takes the end off a last block, and the indentation off the first line.
  const isAtMargin = list !== undefined && (list.start === 0 || file.text[list.start - 1] === '\n');
  return list?.type === 'list' && !list.flow && isAtMargin ? written(list, file.text.trimEnd()) : undefined;
}

/** The objects of a file as kustomize writes them. Undefined where it may change or refuse one. */
export const unchangedObjectsOf = memoize((file: InputFile): readonly Manifest[] | undefined => {
  const { source, documents } = file;
  if (hasOddText(source)) return undefined;
  const objects = manifestsOf(file).flatMap((manifest) => writtenObject(manifest) ?? []);
  const filled = documents.filter((document) => document.value !== null || document.fault);
  return objects.length > 0 && objects.length === filled.length ? objects : undefined;
});
