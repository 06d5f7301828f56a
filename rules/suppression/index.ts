export { malformed } from './malformed.ts';
export { unknownRule } from './unknown-rule.ts';
export { unused } from './unused.ts';
