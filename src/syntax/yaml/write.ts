import type { Json } from '../../core/json.ts';
import { library } from '../../core/libraries.ts';

/** Quotes what either version of YAML would take for a number or a boolean. A block ends with a line feed. */
export const toYaml = (value: Json, collectionStyle: 'block' | 'flow' = 'block'): string =>
  library('yaml').stringify(value, {
    collectionStyle: collectionStyle === 'flow' ? 'flow' : 'any',
    compat: 'yaml-1.1',
    aliasDuplicateObjects: false,
    flowCollectionPadding: false,
    indentSeq: false,
    lineWidth: 0,
    singleQuote: false,
    doubleQuotedMinMultiLineLength: Infinity,
    ...(collectionStyle === 'flow' && { doubleQuotedAsJSON: true }),
  });
