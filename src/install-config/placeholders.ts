// A config that is kept in a repository often leaves its pull secret and SSH key to be filled in later.
import { readDocuments, type YamlDocument } from '../input/yaml/documents.ts';

export const PLACEHOLDER_FIELDS = ['pullSecret', 'sshKey'] as const;

/** `$NAME`, or a text with `${NAME}`, `$(command)` or `{{ expression }}` in it. */
export const isPlaceholder = (text: string): boolean => /^\s*\$\w+\s*$|\$[{(]|\{\{(?!\s*")/.test(text);

const UNQUOTED_TEMPLATE = /^((?:pullSecret|sshKey):[ \t]+)(\{\{.*\}\})(?=[ \t]*(?:#.*)?$)/gim;

/**
 * An unquoted `{{ … }}` is not YAML. Reads the document again with a `${…}` of the same length in its place, so that
 * every position holds.
 */
export function toleratingTemplates(document: YamlDocument): YamlDocument {
  if (!document.fault) return document;
  const { file } = document.span;
  const text = file.text.replace(UNQUOTED_TEMPLATE, (line: string, key: string, template: string) =>
    isPlaceholder(template) ? `${key}\${${'_'.repeat(template.length - 3)}}` : line,
  );
  const [reread] = text === file.text ? [] : readDocuments({ ...file, text });
  if (!reread) return document;
  return {
    ...reread,
    span: { ...reread.span, file },
    fault: reread.fault && { ...reread.fault, span: { ...reread.fault.span, file } },
    locate: (path, part) => ({ ...reread.locate(path, part), file }),
  };
}
