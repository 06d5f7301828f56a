import { readFiles } from '../manifests/read.ts';
import type { Source } from '../source.ts';
import { installPlans } from './plans.ts';

export const install: Source = {
  name: 'install',
  noun: 'install-config',
  plan: installPlans,
  read: readFiles,
};
