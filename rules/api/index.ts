import type { Rule } from '../rule.ts';
import { crdRules } from './crd-rules.ts';
import { nodePortOutOfRange } from './node-port-out-of-range.ts';
import { nodePortRepeated } from './node-port-repeated.ts';

export const rules: readonly Rule[] = [nodePortOutOfRange, nodePortRepeated, ...crdRules];
