import { isIn } from '../../src/core/releases.ts';
import type { Example, Problem, Rule } from '../../src/core/rule.ts';
import { closest, listed, quote } from '../../src/core/wording.ts';
import type { Cluster, Resource } from '../../src/model/cluster.ts';
import { type PayloadKind, payloadKindNames } from '../../src/model/facts/payload-kinds.ts';
import { bootstrapsInPlace } from '../../src/model/views/install-files.ts';
import { type KindOrigin, usedKinds } from '../../src/model/views/kind-origins.ts';
import { absenceOf } from '../../src/model/views/payload.ts';
import { installConfig, sourceInstall } from '../../src/rule-api/examples.ts';
import { groupKindOf } from '../../src/syntax/manifests.ts';
import { object } from './examples.ts';
import { NO_NODE_YET, NO_SUCH_KIND } from './outcomes.ts';

type Verdict = Partial<Problem> & Pick<Problem, 'message'>;

/** The table of kinds starts at 4.16. */
const isInTable = ({ release }: Cluster): boolean => isIn(release, { from: '4.16' });

function wrongVersion({ kind, group, version }: Resource, versions: readonly string[]): Verdict | undefined {
  if (versions.includes(version)) return undefined;
  return {
    path: ['apiVersion'],
    message: `${quote(kind)} is served as ${listed(versions.map(quote), 'or')}, not as ${quote(version)}.`,
    help: `Write ${quote(`${group}/${versions[0]}`)}.`,
  };
}

function fromPayload(cluster: Cluster, at: Resource, kind: PayloadKind): Verdict | undefined {
  const absence = absenceOf(cluster, kind);
  if (absence) {
    const message = `Nothing serves the kind ${groupKindOf(at)}: ${absence.reason}.`;
    return { message, help: absence.remedy, severity: absence.certain ? 'error' : 'warning' };
  }
  if (kind.needsNode && bootstrapsInPlace(cluster)) {
    const message = `The kind ${groupKindOf(at)} needs a running pod, but ${NO_NODE_YET}.`;
    return { message, help: 'Create the object after the install.' };
  }
  return isInTable(cluster) ? wrongVersion(at, kind.versions) : undefined;
}

function fromNobody(cluster: Cluster, at: Resource): Verdict {
  const moved = at.group.includes('.') ? undefined : payloadKindNames().find((name) => name.startsWith(`${at.kind}.`));
  if (moved) {
    const group = moved.slice(at.kind.length + 1);
    const message = `${quote(at.apiVersion)} has no kind ${quote(at.kind)}.`;
    return { path: ['apiVersion'], message, help: `Write the apiVersion with its group, ${group}.` };
  }
  const meant = closest(groupKindOf(at), payloadKindNames());
  const isSlip = meant !== undefined && isInTable(cluster);
  const isComplete = cluster.layout === 'generated' && (isInTable(cluster) || !at.group.endsWith('.openshift.io'));
  return {
    message: `Neither the release nor a CustomResourceDefinition among the manifests serves ${quote(groupKindOf(at))}.`,
    help: isSlip ? `Check the kind and its group: the release has ${meant}.` : undefined,
    severity: isComplete ? 'error' : 'warning',
  };
}

function verdictOn(cluster: Cluster, at: Resource, origin: KindOrigin): Verdict | undefined {
  if (origin.from === 'payload') return fromPayload(cluster, at, origin.kind);
  return origin.from === 'nobody' ? fromNobody(cluster, at) : undefined;
}

const consoleLinkWith = (capabilities: string): Example =>
  sourceInstall('', {
    'install-config.yaml': installConfig(
      `capabilities: {baselineCapabilitySet: None, additionalEnabledCapabilities: [${capabilities}]}`,
      'none: {}',
    ),
    'manifests/link.yaml': object('console.openshift.io/v1', 'ConsoleLink', 'name: demo'),
  });

export const kindNeverServed: Rule = {
  id: 'bootstrap/kind-never-served',
  severity: 'error',
  summary: 'Nothing in the install serves the kind of an object.',
  why: 'A kind comes from the release, subject to its capabilities, or from a CRD among the manifests. Before the manifests are generated an absent CRD is a warning, since it may be added later.',
  source: "openshift/library-go pkg/assets/create/creater.go; openshift/api; each operator's manifests",
  effect: NO_SUCH_KIND,
  help: 'Add its CustomResourceDefinition to the manifests, or create the object after the install.',
  examples: { failing: consoleLinkWith('Ingress'), passing: consoleLinkWith('Ingress, Console') },
  check(cluster, report) {
    for (const { first, others, origin } of usedKinds(cluster)) {
      const verdict = verdictOn(cluster, first, origin);
      if (!verdict) continue;
      const related = others.slice(0, 5).map((at) => ({ at, path: ['kind'], message: 'This needs it too.' }));
      report({ at: first, path: ['kind'], related, ...verdict });
    }
  },
};
