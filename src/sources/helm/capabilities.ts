// What helm is told of the cluster, since charts choose their API versions by it.

import { isObject, listAt, parseJson } from '../../core/json.ts';
import { once } from '../../core/memoize.ts';
import { readPackageFile } from '../../core/package.ts';
import { embeddedKubernetesOf, type Release } from '../../core/releases.ts';

/** The APIs by which charts tell that they are on OpenShift, or that every OpenShift cluster serves. */
const OPENSHIFT_KINDS: Readonly<Record<string, readonly string[]>> = {
  'apps.openshift.io/v1': ['DeploymentConfig'],
  'authorization.openshift.io/v1': [],
  'build.openshift.io/v1': ['Build', 'BuildConfig'],
  'config.openshift.io/v1': ['ClusterVersion', 'Infrastructure', 'Proxy'],
  'console.openshift.io/v1': ['ConsoleLink', 'ConsolePlugin'],
  'image.openshift.io/v1': ['ImageStream'],
  'machineconfiguration.openshift.io/v1': ['MachineConfig'],
  'monitoring.coreos.com/v1': ['PodMonitor', 'PrometheusRule', 'ServiceMonitor'],
  'operator.openshift.io/v1': [],
  'operators.coreos.com/v1': ['OperatorGroup'],
  'operators.coreos.com/v1alpha1': ['Subscription'],
  'project.openshift.io/v1': ['Project'],
  'route.openshift.io/v1': ['Route'],
  'security.openshift.io/v1': ['SecurityContextConstraints'],
  'template.openshift.io/v1': ['Template'],
  'user.openshift.io/v1': ['Group', 'User'],
};

const builtinKinds = once(() => {
  const table = parseJson(readPackageFile('schemas', 'kubernetes', 'kinds.json'));
  return Object.entries(isObject(table) ? table : {}).map(([name, variants]) => ({
    name,
    minors: listAt(variants).flatMap((variant) => listAt(variant, 'minors')),
  }));
});

/** Each as `group/version` and as `group/version/Kind`: helm by itself knows only some, in the first form. */
export function apiVersionsOf(release: Release): string[] {
  const { ordinal } = embeddedKubernetesOf(release);
  const builtin = builtinKinds().filter(
    ({ name, minors }) => minors.includes(ordinal) && !/\/v\d+(?:alpha|beta)/.test(name),
  );
  const openShift = Object.entries(release.distribution === 'kubernetes' ? {} : OPENSHIFT_KINDS);
  return [
    ...new Set(builtin.flatMap(({ name }) => [name.slice(0, name.lastIndexOf('/')), name])),
    ...openShift.flatMap(([version, kinds]) => [version, ...kinds.map((kind) => `${version}/${kind}`)]),
  ];
}
