import type { CheckResult } from '../core/result.ts';
import { printable, withoutCommands } from './printable.ts';

/** Both hold text of the checked files, and are for callers of check() alone. */
const withoutSource = (key: string, value: unknown): unknown =>
  key === 'excerpt' || key === 'change' ? undefined : value;

/** JSON.stringify leaves some terminal controls as they are; their escapes mean the same to a parser. */
export const safeJson = (value: unknown): string =>
  `${withoutCommands(JSON.stringify(value, withoutSource, 2).replace(/[^\n -~]/g, printable))}\n`;

export const formatJson = (result: CheckResult): string => safeJson(result);
