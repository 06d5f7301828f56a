// Bootstrap's render steps decode some kinds into Go types, before there is a server to refuse them.

import { installerRefuses, RENDER_DIES } from '../../../src/rule-api/effects.ts';
import type { Cluster, Effect } from '../../../src/rule-api/index.ts';
import { formatPath, isIn, memoize, own, type ReleaseRange, type Subject } from '../../../src/rule-api/values.ts';
import { installResources, nameIn, resourcesOf, type TypeFault } from '../../../src/rule-api/views.ts';

/** What the machine config and node tuning operators register: every kind of these versions is decoded. */
const DECODED_VERSIONS: Readonly<Record<string, ReleaseRange>> = {
  'machineconfiguration.openshift.io/v1': {},
  'operator.openshift.io/v1alpha1': {},
  'config.openshift.io/v1': { from: '4.6' },
  'performance.openshift.io/v2': { from: '4.16' },
  v1: { from: '4.21' },
};

const CANNOT_DECODE: Effect = { ...RENDER_DIES, logLine: 'error parsing' };

const decodedResources = memoize(
  (cluster: Cluster): ReadonlySet<Subject> =>
    new Set(
      installResources(cluster).filter(({ apiVersion }) => {
        const releases = own(DECODED_VERSIONS, apiVersion);
        return releases && isIn(cluster.release, releases);
      }),
    ),
);

/** Go reads null as the zero value, and a fraction as a quantity, where a schema refuses both. */
const goTakes = ({ value, expected }: TypeFault): boolean =>
  value === null || (typeof value === 'number' && expected === 'an integer or a string');

/** The installer adds to this list, and so meets a wrong type before any render step does. */
const isInOverrides = (cluster: Cluster, at: Subject, { path, value }: TypeFault): boolean =>
  value !== null &&
  ['spec', 'spec.overrides'].includes(formatPath(path)) &&
  resourcesOf(cluster, 'ClusterVersion.config.openshift.io').some(
    (version) => version === at && nameIn(cluster, version.file) === 'manifests/cvo-overrides.yaml',
  );

export function effectOnRendering(cluster: Cluster, at: Subject, fault: TypeFault): Effect | undefined {
  if (cluster.layout === 'generated' && isInOverrides(cluster, at, fault)) return installerRefuses('unexpected type');
  return !fault.unenforced && !goTakes(fault) && decodedResources(cluster).has(at) ? CANNOT_DECODE : undefined;
}
