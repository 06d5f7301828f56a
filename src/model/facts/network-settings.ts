// The settings of the network operator that bring kinds and namespaces of their own.
import { type Json, stringAt, stringsAt, valueAt } from '../../core/json.ts';

interface NetworkSetting {
  /** What to write under `spec`. */
  written: string;
  isOn(spec: Json | undefined): boolean;
}

export const NETWORK_SETTINGS = {
  multiNetworkPolicy: {
    written: 'useMultiNetworkPolicy: true',
    isOn: (spec) => valueAt(spec, 'useMultiNetworkPolicy') === true,
  },
  frr: {
    written: 'additionalRoutingCapabilities.providers: [FRR]',
    isOn: (spec) => stringsAt(spec, 'additionalRoutingCapabilities', 'providers').includes('FRR'),
  },
  routeAdvertisements: {
    written: 'defaultNetwork.ovnKubernetesConfig.routeAdvertisements: Enabled',
    isOn: (spec) => stringAt(spec, 'defaultNetwork', 'ovnKubernetesConfig', 'routeAdvertisements') === 'Enabled',
  },
} satisfies Record<string, NetworkSetting>;
