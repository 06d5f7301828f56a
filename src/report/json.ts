import type { CheckResult } from '../engine/result.ts';
import { printable } from './printable.ts';

/** JSON.stringify leaves some terminal controls as they are; their escapes mean the same to a parser. */
export const safeJson = (value: unknown): string =>
  `${JSON.stringify(value, (key, inner) => (key === 'excerpt' ? undefined : inner), 2).replace(/[^\n -~]/g, printable)}\n`;

export const formatJson = (result: CheckResult): string => safeJson(result);
