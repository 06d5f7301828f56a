import { groupBy } from '../../core/collections.ts';
import { quote } from '../../core/wording.ts';
import type { RenderFault } from '../../model/rendering.ts';
import type { Reference } from './references.ts';

const FEWEST = 3;

/**
 * A kustomization that lacks most of its files has no slip in it: it is copied to where they are, or they to it. Gives
 * one fault for each such kustomization, and the references that are left.
 */
export function filesElsewhere(references: readonly Reference[]): { faults: RenderFault[]; rest: Reference[] } {
  const faults: RenderFault[] = [];
  const rest = [...groupBy(references, ({ from }) => from).values()].flatMap((own) => {
    const missing = own.filter(({ type }) => type === 'missing');
    const [first] = missing;
    if (!first || missing.length < FEWEST || missing.length * 2 <= own.length) return own;
    faults.push({
      type: 'missing-file',
      at: first.at,
      path: first.path,
      message: `${quote(first.written)} does not exist, nor do ${missing.length - 1} more of the ${own.length} files that this kustomization names.`,
      help: 'Add the files. If the kustomization is copied elsewhere before it is built, exclude it in preflint.yaml.',
      doubtful: true,
    });
    return own.filter(({ type }) => type !== 'missing');
  });
  return { faults, rest };
}
