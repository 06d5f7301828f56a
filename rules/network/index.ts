import type { Rule } from '../../src/rule-api/index.ts';
import { installConfigRules } from './install-config-rules.ts';
import { pluginRules } from './plugin-rules.ts';

export const rules: readonly Rule[] = [...installConfigRules, ...pluginRules];
