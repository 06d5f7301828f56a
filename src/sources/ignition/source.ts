import { childPath, isWithin } from '../../core/paths.ts';
import type { Candidate } from '../discovery/plan.ts';
import type { Survey } from '../discovery/survey.ts';
import type { Folder } from '../discovery/walk.ts';
import type { Claims, Source } from '../source.ts';
import type { IgnitionFile } from './model.ts';

declare module '../../model/cluster-input.ts' {
  interface Layouts {
    ignition: true;
  }
  interface SourceTraits {
    ignition: true;
  }
  interface ClusterInput {
    ignitionFiles?: readonly IgnitionFile[];
  }
}

const NAME = /\.(?:ign|(?:bu|butane)(?:\.ya?ml)?)$/;

function ignitionCandidate(survey: Survey, claims: Claims, { path: root, entries, kept }: Folder): Candidate[] {
  if (!entries.some(({ name }) => NAME.test(name))) return [];
  if (claims.templateRoots.some((templates) => isWithin(templates, root))) return [];
  const visible = new Set(kept.map(({ name }) => childPath(root, name)));
  const manifests = entries
    .filter(({ name, type }) => type === 'file' && NAME.test(name))
    .map(({ name }) => childPath(root, name))
    .filter((path) => (visible.has(path) || survey.namedFiles.has(path)) && !claims.files.has(path));
  if (manifests.length === 0) return [];
  return [
    {
      plan: { source: 'ignition', root, layout: 'ignition', manifests, entries: [] },
      members: manifests,
      whole: survey.isAsked(root),
    },
  ];
}

export const ignition: Source = {
  name: 'ignition',
  plan: (survey, claims) => [...survey.folders.values()].flatMap((folder) => ignitionCandidate(survey, claims, folder)),
  load: async (plan, context) => (await import('./load.ts')).loadIgnition(plan, context),
};
