// Which of the nodes to come would take a pod.
import { type Json, type Path, stringAt } from '../../core/json.ts';
import type { Subject } from '../../core/source-file.ts';
import { quote } from '../../core/wording.ts';
import type { Cluster } from '../cluster.ts';
import { meets, type Requirement } from '../label-selectors.ts';
import { isLabelUnknown, type NodeGroup, type Taint } from './nodes.ts';

/** Pods that are alike, and what they ask of a node. */
export interface Workload {
  /** Such as "the router" or "Deployment shop/web". */
  title: string;
  at: Subject;
  /** Where it says on which nodes to run. */
  path: Path;
  /** Whether the install waits for it. */
  essential: boolean;
  /** A DaemonSet has one pod on each node that takes it. */
  replicas: number | 'each node';
  /** A node has to meet all the requirements of one alternative. */
  alternatives: readonly (readonly Requirement[])[];
  tolerations: readonly Json[];
  /** Where it is written that no two of its pods share a node. */
  spreadAt?: Path;
  hostPorts: readonly { port: string; path: Path }[];
}

export function tolerates(tolerations: readonly Json[], taint: Taint): boolean {
  return tolerations.some((toleration) => {
    const [key, operator, value = '', effect] = ['key', 'operator', 'value', 'effect'].map((field) =>
      stringAt(toleration, field),
    );
    return (
      (!effect || effect === taint.effect) &&
      (!key || key === taint.key) &&
      (operator === 'Exists' || value === taint.value)
    );
  });
}

function describeUnmet({ key, operator, values }: Requirement): string {
  if (operator === 'NotIn' || operator === 'DoesNotExist') return `have the label ${quote(key)}`;
  return `lack the label ${quote(values.length === 1 && values[0] ? `${key}=${values[0]}` : key)}`;
}

export interface Obstacle {
  type: 'label' | 'taint';
  /** Completes "The nodes …". */
  words: string;
}

/** What keeps the pods off these nodes. A label that the files cannot tell is taken to fit. */
export function obstacleOn(
  cluster: Cluster,
  group: NodeGroup,
  { alternatives, tolerations }: Workload,
): Obstacle | undefined {
  const isUnmet = (requirement: Requirement): boolean =>
    (Object.hasOwn(group.labels, requirement.key) || !isLabelUnknown(cluster, requirement.key)) &&
    !meets(group.labels, requirement);
  const unmet = alternatives.map((requirements) => requirements.find(isUnmet));
  if (unmet[0] && unmet.every(Boolean)) return { type: 'label', words: describeUnmet(unmet[0]) };
  const taint = group.taints.find((each) => each.effect !== 'PreferNoSchedule' && !tolerates(tolerations, each));
  if (!taint) return undefined;
  return {
    type: 'taint',
    words: `have the taint ${quote(`${taint.key}${taint.value && `=${taint.value}`}:${taint.effect}`)}`,
  };
}

export const groupsTaking = (cluster: Cluster, groups: readonly NodeGroup[], workload: Workload): NodeGroup[] =>
  groups.filter((group) => !obstacleOn(cluster, group, workload));
