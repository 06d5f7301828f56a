import type { CheckResult } from '../core/result.ts';
import type { RuleSet } from '../engine/rule-set.ts';

export type Formatter = (result: CheckResult, colour: boolean, rules: RuleSet) => string | Promise<string>;

export const FORMATS: ReadonlyMap<string, () => Promise<Formatter>> = new Map<string, () => Promise<Formatter>>([
  ['text', async () => (await import('./text.ts')).formatText],
  ['json', async () => (await import('./json.ts')).formatJson],
  ['github', async () => (await import('./github.ts')).formatGithub],
  ['sarif', async () => (await import('./sarif.ts')).formatSarif],
  ['junit', async () => (await import('./junit.ts')).formatJunit],
  ['gitlab', async () => (await import('./gitlab.ts')).formatGitlab],
]);
