import type { Rule } from '../../src/rule-api/index.ts';
import { documentAfterEnd } from './document-after-end.ts';
import { repeatedKey } from './repeated-key.ts';
import { syntax } from './syntax.ts';
import { unreadable } from './unreadable.ts';

export const rules: readonly Rule[] = [documentAfterEnd, syntax, unreadable, repeatedKey];
