import { type Check, type Cluster, type Field, onCluster, onKind, type Resource } from '../../../src/rule-api/index.ts';
import { ignitionConfigs } from '../../../src/rule-api/views.ts';

/** Visits each object of one of the operator's kinds. */
export const onMachineObjects = (kind: string, visit: (object: Resource, cluster: Cluster) => void): Check =>
  onKind(`${kind}.machineconfiguration.openshift.io`, (object, cluster) => {
    if (cluster.release.distribution !== 'kubernetes') visit(object, cluster);
  });

export const MACHINE_CONFIG = 'MachineConfig.machineconfiguration.openshift.io';

/** Visits the Ignition config of each MachineConfig that the operator will render. */
export const onIgnition = (visit: (config: Field, cluster: Cluster) => void): Check =>
  onCluster(MACHINE_CONFIG, (cluster) => {
    for (const config of ignitionConfigs(cluster)) visit(config, cluster);
  });
