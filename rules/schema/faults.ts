// The schema layer finds faults while it decodes; each rule of this family words those of one code.
import type { Cluster } from '../../src/cluster/cluster.ts';
import { formatPath } from '../../src/input/json.ts';
import { type FaultOf, hasCode, type SchemaFault } from '../../src/schema/fault.ts';
import { withArticle } from '../../src/support/wording.ts';
import { INSTALLER_REFUSES } from '../effects.ts';
import type { Effect, Problem } from '../rule.ts';

export interface FoundFault<Code extends SchemaFault['code']> {
  fault: FaultOf<Code>;
  /** "spec.replicas". */
  field: string;
  /** "a Deployment". */
  owner: string;
  /** What the problem has in common with every other one of its subject. */
  problem: Omit<Problem, 'message'>;
}

const PODS_ARE_REFUSED: Effect = {
  outcome: 'silent',
  consequence: 'the object is accepted, but what its controller makes from it is refused.',
};

export function faultsOf<Code extends SchemaFault['code']>(
  { resources, installConfig }: Cluster,
  code: Code,
): FoundFault<Code>[] {
  const found: FoundFault<Code>[] = [];
  const add = (faults: readonly SchemaFault[], owner: string, common: Pick<Problem, 'at' | 'effect'>): void => {
    for (const fault of faults) {
      if (!hasCode(fault, code)) continue;
      const lenient: Partial<Problem> = fault.unenforced ? { severity: 'warning', effect: PODS_ARE_REFUSED } : {};
      found.push({
        fault,
        field: formatPath(fault.path) || 'The document',
        owner,
        problem: { ...common, path: fault.path, ...lenient },
      });
    }
  };
  for (const resource of resources)
    if (resource.faults.length > 0) add(resource.faults, withArticle(resource.kind), { at: resource });
  // The generated copy has the fields of whichever installer wrote it.
  if (installConfig && !(installConfig.generated && code === 'unknown-field')) {
    add(
      installConfig.faults,
      'an install-config',
      code === 'unknown-field' ? { at: installConfig } : { at: installConfig, effect: INSTALLER_REFUSES },
    );
  }
  return found;
}
