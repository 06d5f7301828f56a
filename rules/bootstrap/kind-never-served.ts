import { NO_NODE_YET, NO_SUCH_KIND } from '../../src/rule-api/effects.ts';
import { installConfig, object, sourceInstall } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  closest,
  defineRule,
  type Example,
  listed,
  onCluster,
  type Problem,
  quote,
  type Resource,
} from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import {
  absenceOf,
  bootstrapsInPlace,
  type KindOrigin,
  type PayloadKind,
  payloadKindNames,
  usedKinds,
  versionsIn,
} from '../../src/rule-api/views.ts';

type Fault = Partial<Problem> & Pick<Problem, 'message'>;

/** The table of kinds starts at 4.16. */
const isInTable = ({ release }: Cluster): boolean => isIn(release, { from: '4.16' });

function wrongVersion({ kind, group, version }: Resource, versions: readonly string[]): Fault | undefined {
  if (versions.includes(version)) return undefined;
  return {
    path: ['apiVersion'],
    message: `${quote(kind)} is served as ${listed(versions.map(quote), 'or')}, not as ${quote(version)}.`,
    help: `Write ${quote(`${group}/${versions[0]}`)}.`,
  };
}

function fromPayload(cluster: Cluster, at: Resource, kind: PayloadKind): Fault | undefined {
  const absence = absenceOf(cluster, kind);
  if (absence) {
    const message = `Nothing serves the kind ${at.groupKind}: ${absence.reason}.`;
    return { message, help: absence.remedy, severity: absence.certain ? 'error' : 'warning' };
  }
  if (kind.needsNode && bootstrapsInPlace(cluster)) {
    const message = `The kind ${at.groupKind} needs a running pod, but ${NO_NODE_YET}.`;
    return { message, help: 'Create the object after the install.' };
  }
  return isInTable(cluster) ? wrongVersion(at, versionsIn(cluster.release, kind)) : undefined;
}

function fromNobody(cluster: Cluster, at: Resource): Fault {
  const moved = at.group.includes('.') ? undefined : payloadKindNames().find((name) => name.startsWith(`${at.kind}.`));
  if (moved) {
    const group = moved.slice(at.kind.length + 1);
    const message = `${quote(at.apiVersion)} has no kind ${quote(at.kind)}.`;
    return { path: ['apiVersion'], message, help: `Write the apiVersion with its group, ${group}.` };
  }
  const meant = closest(at.groupKind, payloadKindNames());
  const isSlip = meant !== undefined && isInTable(cluster);
  const isComplete = cluster.layout === 'generated' && (isInTable(cluster) || !at.group.endsWith('.openshift.io'));
  return {
    message: `Neither the release nor a CustomResourceDefinition among the manifests serves ${quote(at.groupKind)}.`,
    help: isSlip ? `Check the kind and its group: the release has ${meant}.` : undefined,
    severity: isComplete ? 'error' : 'warning',
  };
}

function faultOf(cluster: Cluster, at: Resource, origin: KindOrigin): Fault | undefined {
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

export const kindNeverServed = defineRule({
  id: 'bootstrap/kind-never-served',
  severity: 'error',
  summary: 'Nothing in the install serves the kind of an object.',
  why: 'A kind comes from the release, subject to its capabilities, or from a CRD among the manifests. Before the manifests are generated an absent CRD is a warning, since it may be added later.',
  source: "openshift/library-go pkg/assets/create/creater.go; openshift/api; each operator's manifests",
  effect: NO_SUCH_KIND,
  help: 'Add its CustomResourceDefinition to the manifests, or create the object after the install.',
  examples: () => ({ failing: consoleLinkWith('Ingress'), passing: consoleLinkWith('Ingress, Console') }),
  check: onCluster('install', (cluster, report) => {
    for (const { first, others, origin } of usedKinds(cluster)) {
      const fault = faultOf(cluster, first, origin);
      if (!fault) continue;
      const related = others.slice(0, 5).map((at) => ({ at, path: ['kind'], message: 'This needs it too.' }));
      report({ at: first, path: ['kind'], related, ...fault });
    }
  }),
});
