// What helm is told of the cluster, since charts choose their API versions by it.

import { embeddedKubernetesOf, isIn, type Release } from '../../core/releases.ts';
import { apiLivesByKind } from '../../schema/builtin/api-history.ts';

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

/** Each as `group/version` and as `group/version/Kind`: helm by itself knows only some, in the first form. */
export function apiVersionsOf(release: Release): string[] {
  const kubernetes = embeddedKubernetesOf(release);
  const builtin = [...apiLivesByKind().values()]
    .flat()
    .filter((life) => isIn(kubernetes, life) && !/\/v\d+(?:alpha|beta)/.test(life.apiVersion));
  const openShift = Object.entries(release.distribution === 'kubernetes' ? {} : OPENSHIFT_KINDS);
  return [
    ...new Set(builtin.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`])),
    ...openShift.flatMap(([version, kinds]) => [version, ...kinds.map((kind) => `${version}/${kind}`)]),
  ];
}
