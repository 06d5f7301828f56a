import { groupBy } from '../../core/collections.ts';
import { isWithin } from '../../core/paths.ts';
import { type Candidate, gathered, isDeployable } from '../discovery/plan.ts';
import type { Source } from '../source.ts';

/** The kustomizations, charts and loose files that `clusters:` in the config file calls one cluster. */
export const groups: Source = {
  name: 'groups',
  gather(candidates, { options }) {
    const groupOf = (candidate: Candidate): readonly string[] | undefined =>
      isDeployable(candidate)
        ? options.groups.find((group) => group.some((folder) => isWithin(folder, candidate.plan.root)))
        : undefined;
    if (options.groups.length === 0) return candidates;
    return [...groupBy(candidates, groupOf)].flatMap(([group, parts]) =>
      group?.[0] && parts.length > 1
        ? gathered({ source: 'groups', root: group[0], layout: 'destination' }, parts)
        : parts,
    );
  },
  async read({ root, parts = [] }, context) {
    const [{ joinInputs }, { readPart }] = await Promise.all([import('../join.ts'), import('../read-part.ts')]);
    const inputs = await Promise.all(parts.map((part) => readPart(part, context)));
    return joinInputs(root, inputs.flat(), context);
  },
};
