import type { CheckResult } from '../engine/result.ts';
import { formatJson } from './json.ts';
import { formatText } from './text.ts';

export type Formatter = (result: CheckResult, colour: boolean) => string | Promise<string>;

export const FORMATS: Readonly<Record<string, Formatter>> = { text: formatText, json: formatJson };
