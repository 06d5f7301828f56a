import { builtInput } from '../planned-input.ts';
import type { Source } from '../source.ts';
import { KUSTOMIZATION_FILES } from './kustomization.ts';
import { kustomizationPlans } from './plans.ts';

export const kustomize: Source = {
  name: 'kustomize',
  rootFiles: KUSTOMIZATION_FILES,
  plan: kustomizationPlans,
  read: async (plan, context) =>
    builtInput(plan, context, await (await import('./read.ts')).readKustomized(plan, context)),
};
