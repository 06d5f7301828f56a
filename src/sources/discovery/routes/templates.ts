// The signs that a program fills a file in before anything applies it.
import { basename, dirname, join } from 'node:path';
import type { FileSystem } from '../../../core/file-system.ts';
import { textIfAny } from '../../../core/paths.ts';
import { OUTER_ENGINE } from '../../../model/views/own-templates.ts';
import { structuralLines } from '../../../syntax/yaml/placeholders.ts';

/** Statements and field references, which nothing but a template engine reads. */
const TEMPLATE_SYNTAX = /\{%-?\s*\w|\{\{-|\{\{\s*(?:[.$]|(?:if|range|with|end|include|template|hub)\b)/;

const TEMPLATE_NAME = /(?:^|[._-])(?:templates?|tmpl|tpl|j2|jinja2?|gotmpl)(?:[._-]|$)/i;

export function namesIn(files: FileSystem, folder: string): string[] {
  try {
    return files.list(folder).map(({ name }) => name);
  } catch {
    return [];
  }
}

export const isAnsibleFolder = (files: FileSystem, folder: string): boolean =>
  ['ansible.cfg', 'tasks/main.yml', 'tasks/main.yaml'].some((name) => files.typeOf(join(folder, name)) === 'file');

/** Braces that start a line or a bare value are no YAML, and a generator's parameters do not start with a capital. */
const NOT_OF_SET = /^[ -]*(?:[\w./-]+: +)?\{\{|\{\{-? *\.[A-Z]/;

/** An ApplicationSet's controller fills in the quoted braces of its spec. */
function linesForOthers(document: string): string[] {
  const lines = structuralLines(document);
  if (!/^kind: *["']?ApplicationSet\b/m.test(document) || OUTER_ENGINE.test(document)) return lines;
  if (lines.some((line) => NOT_OF_SET.test(line))) return lines;
  return structuralLines(document.replace(/^spec:.*(?:\r?\n(?:[ #].*)?$)*/m, ''));
}

/** A block of text may hold a template for the application, such as an alert's summary. */
export const hasTemplateSyntax = (text: string): boolean =>
  (text.includes('ApplicationSet') ? text.split(/^---/m).flatMap(linesForOthers) : structuralLines(text)).some((line) =>
    TEMPLATE_SYNTAX.test(line),
  );

export const isNamedAsTemplate = (path: string): boolean =>
  [basename(path), basename(dirname(path))].some((name) => TEMPLATE_NAME.test(name));

/** argocd-vault-plugin's inline paths, and the references of vals and bank-vaults. */
export const VAULT_MARKERS = /<path:[^<>\n]{1,400}>|\bref\+[a-z0-9]{2,20}:\/\/\S{1,400}|\bvault:\S{1,400}#\S{1,200}/;

/** With this annotation, the plugin fills every `<key>`. */
export const namesVaultPath = (text: string): boolean => text.includes('avp.kubernetes.io/path');

export const VALUES_FILE = /^values[._-].+\.ya?ml$/;

/** A Helm operator's watches.yaml, or values files that lie beside or above a chart. */
export const suppliesValues = (files: FileSystem, folder: string): boolean =>
  namesIn(files, folder).some(
    (name) =>
      VALUES_FILE.test(name) ||
      (name === 'watches.yaml' && textIfAny(files, join(folder, name))?.includes('overrideValues')),
  );
