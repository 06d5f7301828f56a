// The schema layer finds faults while it decodes; each rule of this family words those of one code.

import { formatPath } from '../../src/core/json.ts';
import { memoize } from '../../src/core/memoize.ts';
import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Effect, Problem } from '../../src/core/rule.ts';
import { withArticle } from '../../src/core/wording.ts';
import { MOST_ALIKE } from '../../src/engine/floods.ts';
import type { Cluster } from '../../src/model/cluster.ts';
import { INSTALLER_REFUSES } from '../../src/rule-api/effects.ts';
import { type FaultOf, hasCode, type SchemaFault } from '../../src/schema/fault.ts';

export interface FoundFault<Code extends SchemaFault['code']> {
  fault: FaultOf<Code>;
  /** "spec.replicas". */
  field: string;
  /** "a Deployment". */
  owner: string;
  /** What the problem has in common with every other one of its subject. */
  problem: Omit<Problem, 'message'>;
}

type Verdict = Omit<Problem, 'message' | 'path'>;

const PODS_ARE_REFUSED: Effect = {
  outcome: 'silent',
  consequence: 'the object is accepted, but what its controller makes from it is refused.',
};

const CONTROLLER_CANNOT_READ: Effect = {
  outcome: 'silent',
  consequence: 'the object is accepted, but its controller is unlikely to be able to read it.',
};

/** The API server runs CEL rules from Kubernetes 1.25 on. */
export const CEL_RELEASES: ReleaseRange = { from: '4.12' };

/** Earlier installers only warn of a key that they do not know. */
const STRICT_INSTALLERS: ReleaseRange = { from: '4.22' };

const LONGEST_SCHEMA_TEXT = 400;

/** Text of a schema, such as a CEL rule, made fit for a message. */
export function oneLine(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > LONGEST_SCHEMA_TEXT ? `${line.slice(0, LONGEST_SCHEMA_TEXT)}…` : line;
}

const faultyResources = memoize(({ resources }: Cluster) => resources.filter(({ faults }) => faults.length > 0));

/** Of one object, no more than the engine needs to see that it has to cut the list short. */
export function faultsOf<Code extends SchemaFault['code']>(cluster: Cluster, code: Code): FoundFault<Code>[] {
  const { installConfig, release } = cluster;
  const found: FoundFault<Code>[] = [];
  const add = (faults: readonly SchemaFault[], owner: string, problemOf: (fault: SchemaFault) => Verdict): void => {
    const end = found.length + MOST_ALIKE + 1;
    for (const fault of faults) {
      if (found.length === end) return;
      if (!hasCode(fault, code)) continue;
      const { path } = fault;
      found.push({ fault, field: formatPath(path) || 'The document', owner, problem: { ...problemOf(fault), path } });
    }
  };
  for (const at of faultyResources(cluster)) {
    const effect = at.schema?.type === 'custom' ? CONTROLLER_CANNOT_READ : PODS_ARE_REFUSED;
    add(at.faults, withArticle(at.kind), ({ unenforced }) =>
      unenforced ? { at, severity: 'warning', effect } : { at },
    );
  }
  // The generated copy has the fields of whichever installer wrote it.
  if (installConfig && !(installConfig.generated && code === 'unknown-field')) {
    const isRefused = code !== 'unknown-field' || isIn(release, STRICT_INSTALLERS);
    const verdict: Partial<Problem> = isRefused ? { severity: 'error', effect: INSTALLER_REFUSES } : {};
    add(installConfig.faults, 'an install-config', () => ({ at: installConfig, ...verdict }));
  }
  return found;
}
