import { groupBy } from '../../../core/collections.ts';
import { type KubernetesVersion, readKubernetesVersion, type TalosVersion } from '../../../core/versions.ts';
import { tagOf } from '../versions.ts';
import { kindOf } from './documents.ts';
import { Field, whereKnown } from './field.ts';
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
  main: Field;
  machine: Field;
  cluster: Field;
  documents(...kinds: readonly string[]): Field[];
}

export function machineConfigOf(nodes: readonly MapNode[], facts: ConfigFacts): MachineConfig {
  const byKind = groupBy(nodes, kindOf);
  const main = new Field(byKind.get(MAIN)?.[0], facts.origin, []);
  return {
    ...facts,
    main,
    machine: main.at('machine'),
    cluster: main.at('cluster'),
    documents: (...kinds) =>
      kinds.flatMap((kind) => (byKind.get(kind) ?? []).map((node) => new Field(node, node.origin, [kind]))),
  };
}

export const isControlPlane = ({ machine }: MachineConfig): boolean =>
  ['controlplane', 'init'].includes(machine.at('type').text);

export const isWorker = ({ machine }: MachineConfig): boolean =>
  machine.exists && ['worker', 'join', ''].includes(machine.at('type').text);

export const interfacesOf = ({ machine }: MachineConfig): Field[] => machine.at('network.interfaces').items;

/** The interfaces that Talos validates. */
export const activeInterfacesOf = (config: MachineConfig): Field[] =>
  interfacesOf(config).filter((device) => !device.at('ignore').isTrue);

export const withVlans = (devices: readonly Field[]): Field[] =>
  devices.flatMap((device) => [device, ...device.at('vlans').items]);

export const linksOf = (config: MachineConfig): Field[] =>
  config.documents('LinkConfig', 'BondConfig', 'BridgeConfig', 'DummyLinkConfig', 'VLANConfig', 'WireguardConfig');

export const endpointOf = (config: MachineConfig): Field =>
  config.documents('KubeClusterConfig')[0]?.at('endpoint') ?? config.cluster.at('controlPlane.endpoint');

export const clusterNetworkOf = (config: MachineConfig): Field =>
  config.documents('KubeNetworkConfig')[0] ?? config.cluster.at('network');

export const inlineManifestsOf = (config: MachineConfig): Field[] => [
  ...config.cluster.at('inlineManifests').items.map((manifest) => manifest.at('contents')),
  ...config.documents('KubeInlineManifestConfig').map((document) => document.at('manifest')),
];

/** The Kubernetes in the tag of an image. */
export const taggedKubernetes = (image: Field): KubernetesVersion | undefined =>
  whereKnown(() => readKubernetesVersion(tagOf(image.text)));
