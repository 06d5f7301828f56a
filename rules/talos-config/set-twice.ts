import type { Rule } from '../../src/core/rule.ts';
import type { Field } from '../../src/sources/talos/config/field.ts';
import { isZonedAddress } from '../../src/sources/talos/go/addresses.ts';
import { secondsOf } from '../../src/sources/talos/go/units.ts';
import { document, patched } from './examples.ts';
import { eachConfig, TALOS_REFUSES } from './verdicts.ts';

const HOSTNAME_HELP =
  'Set the hostname in the HostnameConfig, with auto: off. With hostname.source in Cluster API, set talosVersion.';

const isSet = (field: Field): boolean => field.isSet;
const exists = (field: Field): boolean => field.exists;

/** Each kind, a key that it replaces, and when that key counts as set. */
const MOVED: readonly (readonly [kind: string, keys: string, counts: (field: Field) => boolean])[] = [
  ['HostnameConfig', 'machine.network.hostname', isSet],
  ['HostnameConfig', 'machine.features.stableHostname', isSet],
  ['ResolverConfig', 'machine.network.nameservers', ({ items }) => items.some(({ text }) => isZonedAddress(text))],
  ['ResolverConfig', 'machine.network.searchDomains', exists],
  ['ResolverConfig', 'machine.network.disableSearchDomain', isSet],
  ['TimeSyncConfig', 'machine.time.disabled', isSet],
  ['TimeSyncConfig', 'machine.time.servers', isSet],
  ['TimeSyncConfig', 'machine.time.bootTimeout', ({ text }) => Boolean(secondsOf(text))],
  ...[
    'cluster.allowSchedulingOnControlPlanes',
    'cluster.allowSchedulingOnMasters',
    'machine.nodeLabels',
    'machine.nodeAnnotations',
    'machine.nodeTaints',
    'machine.kubelet.nodeIP',
    'machine.kubelet.registerWithFQDN',
    'machine.kubelet.skipNodeRegistration',
  ].map((keys) => ['KubeNodeConfig', keys, exists] as const),
];

export const setTwice: Rule = {
  id: 'talos-config/set-twice',
  severity: 'error',
  summary: 'Something is set both in the main document and in a document of its own.',
  why: 'Talos is moving settings into their own kinds, and refuses a config that has both. One generated for 1.12 or later always has a HostnameConfig.',
  source: 'siderolabs/talos pkg/machinery/config/container/container.go',
  effect: TALOS_REFUSES,
  help: 'Remove it from the main document, and set it in the other one.',
  examples: {
    failing: patched(`machine: {network: {hostname: cp-1}}\n---\n${document('HostnameConfig', 'auto: stable')}`),
    passing: patched(document('HostnameConfig', 'hostname: cp-1')),
  },
  check: eachConfig((config, { refuse }) => {
    for (const [kind, keys, counts] of MOVED) {
      const [given] = config.documents(kind);
      const field = config.main.at(keys);
      if (given && field.isKnown && counts(field))
        refuse(field, `cannot be set, since the config has a ${kind}`, {
          given,
          help: kind === 'HostnameConfig' ? HOSTNAME_HELP : undefined,
        });
    }
    for (const volume of config.documents('VolumeConfig')) {
      const [name, given] = [volume.at('name').text, volume.at('encryption')];
      const older = config.machine.at('systemDiskEncryption').entries.find(({ key }) => key.toUpperCase() === name);
      if (older && given.at('provider').text === 'luks2') refuse(older, 'is also set in a VolumeConfig', { given });
    }
  }),
};
