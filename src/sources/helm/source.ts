import { builtInput } from '../planned-input.ts';
import type { Source } from '../source.ts';
import { chartFoldersOf, chartPlans } from './plans.ts';

export const helm: Source = {
  name: 'helm',
  plan(survey, claims) {
    claims.templateRoots.push(...chartFoldersOf(survey));
    return chartPlans(survey);
  },
  read: async (plan, context) => builtInput(plan, context, await (await import('./read.ts')).readChart(plan, context)),
};
