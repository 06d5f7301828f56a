import type { Example } from '../../../src/rule-api/index.ts';

export interface SideroCluster {
  controlPlanes?: number | string;
  workers?: number | string;
  /** The fields of the control plane's TalosConfig. */
  config?: string;
  /** The spec of the MetalMachines. */
  machine?: string;
  /** The name by which the control plane asks for its machine template. */
  template?: string;
  more?: string;
}

export const object = (apiVersion: string, kind: string, name: string, spec: string): string =>
  `---\napiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${name}\nspec:\n${spec.replace(/^/gm, '  ')}\n`;

export const server = (name: string, spec = 'accepted: true'): string =>
  object('metal.sidero.dev/v1alpha2', 'Server', name, spec);

export function sideroManifests({
  controlPlanes = 3,
  workers = 1,
  config = 'generateType: controlplane\ntalosVersion: v1.12',
  machine = 'serverClassRef: {name: any}',
  template = 'lab',
  more = '',
}: SideroCluster): string {
  const metal = (name: string): string => `{kind: MetalMachineTemplate, name: ${name}}`;
  return [
    object('cluster.x-k8s.io/v1beta1', 'Cluster', 'lab', 'controlPlaneRef: {kind: TalosControlPlane, name: lab}'),
    object('infrastructure.cluster.x-k8s.io/v1alpha3', 'MetalMachineTemplate', 'lab', `template: {spec: {${machine}}}`),
    object(
      'controlplane.cluster.x-k8s.io/v1alpha3',
      'TalosControlPlane',
      'lab',
      `replicas: ${controlPlanes}\nversion: v1.33.4\ninfrastructureTemplate: ${metal(template)}\ncontrolPlaneConfig:\n  controlplane:\n${config.replace(/^/gm, '    ')}`,
    ),
    object('cluster.x-k8s.io/v1beta1', 'MachineDeployment', 'lab', `clusterName: lab\nreplicas: ${workers}`),
    more,
  ].join('');
}

export const sideroCluster = (cluster: SideroCluster = {}): Example => ({
  files: { 'cluster.yaml': sideroManifests(cluster) },
});
