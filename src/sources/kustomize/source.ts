import { builtInput } from '../planned-input.ts';
import type { Source } from '../source.ts';
import { kustomizationPlans } from './plans.ts';

export const kustomize: Source = {
  name: 'kustomize',
  plan: kustomizationPlans,
  read: async (plan, context) =>
    builtInput(plan, context, await (await import('./read.ts')).readKustomized(plan, context)),
};
