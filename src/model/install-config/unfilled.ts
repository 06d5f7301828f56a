// A config that is kept in a repository often leaves its pull secret and SSH key to be filled in later.

import { isObject, parseJson } from '../../core/json.ts';
import type { YamlDocument } from '../../syntax/yaml/documents.ts';
import { readWithPlaceholders } from '../../syntax/yaml/placeholders.ts';
import { sshKeyType } from './ssh-keys.ts';

export const PLACEHOLDER_FIELDS = ['pullSecret', 'sshKey'] as const;

/** `$NAME`, or a text with `${NAME}`, `$(command)` or `{{ expression }}` in it. */
const FOR_A_PROGRAM = /^\s*\$\w+\s*$|\$[{(]|\{\{(?!\s*")/;

/** `REPLACE_ME` and its like, or a text with `<your key>` in it. A value that the manuals cut short with `...` is a fault. */
const FOR_A_PERSON = /<[^<>\n]{1,200}>|^\s*(?:[A-Z][A-Z\d]*_[A-Z\d_]+|changeme|redacted|x{3,})\s*$/;

/** Such as `Paste your pull secret here`. */
const INSTRUCTION = /(?:^|\s)(?:replace|paste|insert|your)[\s-]/i;

/** A real key's comment, or a real secret's email address, may hold such marks too. */
const isReal = (text: string): boolean => isObject(parseJson(text)) || text.split('\n').some(sshKeyType);

export const isPlaceholder = (text: string): boolean =>
  FOR_A_PROGRAM.test(text) || ((FOR_A_PERSON.test(text) || INSTRUCTION.test(text)) && !isReal(text));

const UNQUOTED_TEMPLATE = /(?<=^(?:pullSecret|sshKey):[ \t]{1,80})\{\{(?!\s*").*\}\}/gim;

/** An unquoted `{{ … }}` is not YAML, but in these two fields it is read as text. */
export const toleratingTemplates = (document: YamlDocument): YamlDocument =>
  readWithPlaceholders(document, UNQUOTED_TEMPLATE);
