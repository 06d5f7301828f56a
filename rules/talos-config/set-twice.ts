import { checkEach, defineRule, type Field } from '../../src/rule-api/index.ts';
import {
  document,
  isNonZero,
  isZonedAddress,
  onWholeConfig,
  patched,
  secondsOf,
  TALOS_REFUSES,
} from '../../src/rule-api/talos.ts';

const HOSTNAME_HELP =
  'Set the hostname in the HostnameConfig, with auto: off. With hostname.source in Cluster API, set talosVersion.';

const exists = (field: Field): boolean => field.exists;

/** Each kind, a key that it replaces, and when that key counts as set. */
const MOVED: readonly (readonly [kind: string, keys: string, counts: (field: Field) => boolean])[] = [
  ['HostnameConfig', 'machine.network.hostname', isNonZero],
  ['HostnameConfig', 'machine.features.stableHostname', isNonZero],
  [
    'ResolverConfig',
    'machine.network.nameservers',
    ({ knownItems }) => knownItems.some(({ text }) => isZonedAddress(text)),
  ],
  ['ResolverConfig', 'machine.network.searchDomains', exists],
  ['ResolverConfig', 'machine.network.disableSearchDomain', isNonZero],
  ['TimeSyncConfig', 'machine.time.disabled', isNonZero],
  ['TimeSyncConfig', 'machine.time.servers', isNonZero],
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

export const setTwice = defineRule({
  id: 'talos-config/set-twice',
  severity: 'error',
  summary: 'Something is set both in the main document and in a document of its own.',
  why: 'Talos is moving settings into their own kinds, and refuses a config that has both. One generated for 1.12 or later always has a HostnameConfig.',
  source: 'siderolabs/talos pkg/machinery/config/container/container.go',
  effect: TALOS_REFUSES,
  help: 'Remove it from the main document, and set it in the other one.',
  examples: () => ({
    failing: patched(`machine: {network: {hostname: cp-1}}\n---\n${document('HostnameConfig', 'auto: stable')}`),
    passing: patched(document('HostnameConfig', 'hostname: cp-1')),
  }),
  check: onWholeConfig((config) => {
    checkEach(MOVED, ([kind, keys, counts]) => {
      const [given] = config.documents(kind);
      const field = config.main.get(keys);
      if (given && field.isKnown && counts(field))
        field.refuse(`cannot be set, since the config has a ${kind}`, {
          given,
          help: kind === 'HostnameConfig' ? HOSTNAME_HELP : undefined,
        });
    });
    checkEach(config.documents('VolumeConfig'), (volume) => {
      const [name, given] = [volume.get('name').text, volume.get('encryption')];
      const older = config.machine
        .get('systemDiskEncryption')
        .entries.find((entry) => entry.name.toUpperCase() === name);
      if (older && given.get('provider').text === 'luks2') older.refuse('is also set in a VolumeConfig', { given });
    });
  }),
});
