// A placeholder that the config declares is an unknown value, and what is unknown yields no finding.

import { type Json, valueAt } from '../core/json.ts';
import { lineAround } from '../core/positions.ts';
import type { Place, Problem, Rule } from '../core/rule.ts';
import { type Cluster, isInstall } from '../model/cluster.ts';
import type { ClusterInput } from '../model/cluster-input.ts';
import type { InputFile } from '../syntax/input-file.ts';
import { manifestsOf } from '../syntax/manifests.ts';
import type { YamlDocument } from '../syntax/yaml/documents.ts';
import { readWithPlaceholders } from '../syntax/yaml/placeholders.ts';

const STYLES: Readonly<Record<string, RegExp>> = {
  '${VAR}': /\$\{[^{}\n]{1,200}\}/,
  $VAR: /\$[A-Za-z_]\w*/,
  '{{ }}': /\{\{[^\n]{0,400}?\}\}|\{%[^\n]{0,400}?%\}/,
};

/** Up to 4.4 the installer writes this into a manifest, and bootstrap fills it in. */
const INSTALLERS_OWN = /__BOOTSTRAP_IP__/;

export function placeholderPattern(styles: readonly string[]): RegExp | undefined {
  return styles.length > 0 ? new RegExp(styles.map((style) => STYLES[style]?.source).join('|'), 'g') : undefined;
}

const isCollection = (value: Json | undefined): boolean => typeof value === 'object' && value !== null;

function holds(value: Json | undefined, placeholder: RegExp): boolean {
  if (typeof value === 'string') return value.search(placeholder) >= 0;
  const entries = isCollection(value) ? Object.entries(value ?? {}) : [];
  return entries.some(([key, item]) => holds(key, placeholder) || holds(item, placeholder));
}

/** What seems to be missing below a placeholder may be in the text that replaces it. */
const liesInPlaceholder = ({ at, path }: Place, placeholder: RegExp): boolean =>
  [at.value, ...path.map((_, length) => valueAt(at.value, ...path.slice(0, length)))].some(
    (outer) => typeof outer === 'string' && holds(outer, placeholder),
  );

function restsOn(place: Place, placeholder: RegExp): boolean {
  const { at, path, part } = place;
  if (liesInPlaceholder(place, placeholder)) return true;
  if (holds([...path], placeholder) || holds([at.identity?.apiVersion ?? '', at.identity?.kind ?? ''], placeholder))
    return true;
  return part !== 'key' && path.length > 0 && holds(valueAt(at.value, ...path), placeholder);
}

/** operator-sdk scaffolds a base with a blank install strategy, and fills that in when it generates the bundle. */
const isLeftToOperatorSdk = ({ at, path }: Place): boolean =>
  at.identity?.kind === 'ClusterServiceVersion' &&
  path[0] === 'spec' &&
  path[1] === 'install' &&
  valueAt(at.value, 'spec', 'install', 'strategy') === '' &&
  (valueAt(at.value, 'spec', 'install', 'spec', 'deployments') ?? null) === null;

/** In a clusterctl template `${VAR}` is unknown without being declared. The Talos rules see to that themselves. */
export function isAboutUnknown(
  rule: Rule,
  problem: Problem,
  { talos, layout }: Cluster,
  declared: RegExp | undefined,
): boolean {
  if (!isInstall({ layout }) && isLeftToOperatorSdk(problem)) return true;
  // A map or a list is one whatever is substituted inside it.
  if (rule.id === 'schema/type' && isCollection(valueAt(problem.at.value, ...problem.path))) return false;
  const patterns = [
    declared,
    layout === 'generated' ? INSTALLERS_OWN : undefined,
    talos?.isTemplate && !rule.id.startsWith('talos') ? STYLES['${VAR}'] : undefined,
  ];
  return patterns.some(
    (pattern) => pattern && [problem, ...(problem.related ?? [])].some((place) => restsOn(place, pattern)),
  );
}

/** For a finding on what looks like a placeholder, a sentence that says how to declare it. */
export function placeholderHint(problem: Problem): string | undefined {
  const { at, path } = problem;
  const style = ['${VAR}', '{{ }}'].find((name) => {
    const pattern = STYLES[name] ?? /$^/;
    if (at.value !== null) return typeof valueAt(at.value, ...path) === 'string' && restsOn(problem, pattern);
    const span = at.locate(path);
    const { start, end } = lineAround(span.file, span.start);
    return pattern.test(span.file.text.slice(start, Math.min(end, start + 2000)));
  });
  return style && `If the placeholder is substituted later, say so in preflint.yaml: placeholders: ["${style}"].`;
}

/** A document whose very structure is templated is wholly unknown, and is passed over. */
function readTemplate(document: YamlDocument, placeholder: RegExp): YamlDocument {
  const read = readWithPlaceholders(document, placeholder);
  if (!read.fault) return read;
  const { file, start, end } = document.span;
  const isWholeLine = (line: string): boolean => line.trim() !== '' && line.replace(placeholder, '').trim() === '';
  return file.text.slice(start, end).split('\n').some(isWholeLine) ? { ...document, fault: undefined } : document;
}

/** Reads again, with placeholders as text, the documents that they kept from parsing. */
export function withPlaceholders(input: ClusterInput, placeholder: RegExp): ClusterInput {
  const reread = new Map<InputFile, InputFile>();
  const documents = new Map<YamlDocument | undefined, YamlDocument>();
  for (const file of input.files.filter((one) => one.documents.some(({ fault }) => fault))) {
    for (const document of file.documents) documents.set(document, readTemplate(document, placeholder));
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
