// Hands the engine its sources and rules.

import { FAMILIES } from '../../rules/index.ts';
import type { CheckOptions } from '../core/options.ts';
import type { CheckResult } from '../core/result.ts';
import { checkWith } from '../engine/check.ts';
import { type Registry, RuleSet } from '../engine/rule-set.ts';
import { SOURCES } from '../sources/index.ts';

export const RULES = new RuleSet(FAMILIES);

export const REGISTRY: Registry = { sources: SOURCES, rules: RULES };

/** Rejects with a UsageError where the options are wrong or there is nothing to check. */
export const check = (options: CheckOptions = {}): Promise<CheckResult> => checkWith(REGISTRY, options);
