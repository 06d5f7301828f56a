import type { Path } from '../../core/json.ts';
import type { Subject } from '../../core/source-file.ts';
import { counted } from '../../core/wording.ts';
import type { RenderFault } from '../../model/rendering.ts';
import type { ClusterPlan } from '../discovery/plan.ts';

const NOUNS = { kustomize: 'kustomization', helm: 'chart' } as const;

type Program = keyof typeof NOUNS;

export function notRendered(program: Program, at: Subject, path: Path, reason: string, help?: string): RenderFault {
  return { type: 'not-rendered', at, path, help, message: `This ${NOUNS[program]} was not rendered: ${reason}.` };
}

/** What holds for every build of a run is said once, at the first. */
export function withoutProgram(
  program: Program,
  { buildCount }: ClusterPlan,
  at: Subject,
  render: boolean,
): RenderFault[] {
  if (buildCount === undefined) return [];
  const noun = NOUNS[program];
  const which = buildCount > 1 ? `This ${noun} and ${counted(buildCount - 1, 'other')} were` : `This ${noun} was`;
  const reason = render ? `${program} is not on the PATH` : 'rendering is off';
  const remedy = render ? `Install ${program}` : 'Turn rendering on';
  return [
    {
      type: 'not-rendered',
      at,
      path: [],
      message: `${which} not rendered: ${reason}. Only what is complete as written was checked.`,
      help: `${remedy} to check the objects as the cluster will get them.`,
    },
  ];
}
