// A config that is kept in a repository often leaves its pull secret and SSH key to be filled in later.

import type { YamlDocument } from '../input/yaml/documents.ts';
import { readWithPlaceholders } from '../input/yaml/placeholders.ts';

export const PLACEHOLDER_FIELDS = ['pullSecret', 'sshKey'] as const;

/** `$NAME`, or a text with `${NAME}`, `$(command)` or `{{ expression }}` in it. */
export const isPlaceholder = (text: string): boolean => /^\s*\$\w+\s*$|\$[{(]|\{\{(?!\s*")/.test(text);

const UNQUOTED_TEMPLATE = /(?<=^(?:pullSecret|sshKey):[ \t]{1,80})\{\{(?!\s*").*\}\}/gim;

/** An unquoted `{{ … }}` is not YAML, but in these two fields it is read as text. */
export const toleratingTemplates = (document: YamlDocument): YamlDocument =>
  readWithPlaceholders(document, UNQUOTED_TEMPLATE);
