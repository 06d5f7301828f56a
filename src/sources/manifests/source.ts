import type { Source } from '../source.ts';
import { loosePlans, mergeGroups } from './plans.ts';
import { readFiles } from './read.ts';

export const manifests: Source = {
  name: 'manifests',
  noun: 'manifest',
  plan: (survey, claims) => mergeGroups(loosePlans(survey, claims), survey.options.groups),
  read: readFiles,
};
