import { groupBy } from '../../../core/collections.ts';
import { type KubernetesVersion, readKubernetesVersion, type TalosVersion } from '../../../core/versions.ts';
import { type Field, pluck } from '../../../model/field.ts';
import { trailOf } from '../../../model/field-types.ts';
import { whereKnown } from '../../../model/unknown.ts';
import { tagOf } from '../versions.ts';
import { kindOf } from './documents.ts';
import type { LoadFault } from './fault.ts';
import { type LayerReporter, TalosField } from './field.ts';
import type { MapNode, Origin } from './node.ts';
import { MAIN } from './schema.ts';

export interface ConfigFacts {
  /** `file` and `generated` are whole. A `fragment` is a patch whose config is not at hand. */
  source: 'file' | 'generated' | 'fragment';
  /** The release whose keys it was read with. */
  version: TalosVersion;
  /** The release that will run it, where that is named or detected. */
  runsOn?: TalosVersion;
  /** It starts from a guess at what the provider generates. */
  assumed?: boolean;
  origin: Origin;
}

/** A config that Talos can load, with its patches applied. */
export interface MachineConfig extends ConfigFacts {
  nodes: readonly MapNode[];
  main: Field;
  machine: Field;
  cluster: Field;
  documents(...kinds: readonly string[]): Field[];
}

/** Only the copy that a check is given can report. */
export function machineConfigOf(
  nodes: readonly MapNode[],
  facts: ConfigFacts,
  report: LayerReporter = () => {},
): MachineConfig {
  const byKind = groupBy(nodes, kindOf);
  const main = new TalosField(byKind.get(MAIN)?.[0], facts.origin, report);
  return {
    ...facts,
    nodes,
    main,
    machine: main.get('machine'),
    cluster: main.get('cluster'),
    documents: (...kinds) =>
      kinds.flatMap((kind) =>
        (byKind.get(kind) ?? []).map((node) => new TalosField(node, node.origin, report, trailOf([kind]))),
      ),
  };
}

export const isControlPlane = ({ machine }: MachineConfig): boolean =>
  ['controlplane', 'init'].includes(machine.get('type').text);

export const isWorker = ({ machine }: MachineConfig): boolean =>
  machine.exists && ['worker', 'join', ''].includes(machine.get('type').text);

export const interfacesOf = ({ machine }: MachineConfig): Field[] => machine.get('network.interfaces').knownItems;

/** The interfaces that Talos validates. */
export const activeInterfacesOf = (config: MachineConfig): Field[] =>
  interfacesOf(config).filter((device) => !device.get('ignore').isTrue);

export const withVlans = (devices: readonly Field[]): Field[] =>
  devices.flatMap((device) => [device, ...device.get('vlans').knownItems]);

export const linksOf = (config: MachineConfig): Field[] =>
  config.documents('LinkConfig', 'BondConfig', 'BridgeConfig', 'DummyLinkConfig', 'VLANConfig', 'WireguardConfig');

export const endpointOf = (config: MachineConfig): Field =>
  config.documents('KubeClusterConfig')[0]?.get('endpoint') ?? config.cluster.get('controlPlane.endpoint');

export const clusterNetworkOf = (config: MachineConfig): Field =>
  config.documents('KubeNetworkConfig')[0] ?? config.cluster.get('network');

export const inlineManifestsOf = (config: MachineConfig): Field[] => [
  ...pluck(config.cluster.get('inlineManifests').knownItems, 'contents'),
  ...pluck(config.documents('KubeInlineManifestConfig'), 'manifest'),
];

/** The Kubernetes in the tag of an image. */
export const taggedKubernetes = (image: Field): KubernetesVersion | undefined =>
  whereKnown(() => readKubernetesVersion(tagOf(image.text)));

/** What came of reading some configs and applying their patches. */
export interface Loaded {
  faults: readonly LoadFault[];
  configs: readonly MachineConfig[];
}
