import { checkEach, defineRule, pluck } from '../../src/rule-api/index.ts';
import { document, onValidation, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';

/** The kinds that require each key. Keys that must also have a certain form are left to the rule for that form. */
const REQUIRED = {
  name: [
    'BondConfig',
    'BridgeConfig',
    'DHCPv4Config',
    'DHCPv6Config',
    'DummyLinkConfig',
    'EthernetConfig',
    'ExtensionServiceConfig',
    'KmsgLogConfig',
    'LinkAliasConfig',
    'LinkConfig',
    'NetworkRuleConfig',
    'RegistryAuthConfig',
    'RegistryMirrorConfig',
    'RegistryTLSConfig',
    'VLANConfig',
    'WireguardConfig',
  ],
  apiToken: ['HCloudVIPConfig'],
  bondMode: ['BondConfig'],
  device: ['WatchdogTimerConfig'],
  'discovery.volumeSelector.match': ['ExistingVolumeConfig'],
  hostnames: ['StaticHostConfig'],
  link: ['HCloudVIPConfig', 'Layer2VIPConfig'],
  links: ['BondConfig'],
  parent: ['VLANConfig'],
  'portSelector.ports': ['NetworkRuleConfig'],
  'selector.match': ['LinkAliasConfig'],
  vlanID: ['VLANConfig'],
};

export const missingKey = defineRule({
  id: 'talos-config/missing-key',
  severity: 'error',
  summary: 'A document lacks a key that its kind requires.',
  why: 'Most kinds need a name, and some need more.',
  source: 'siderolabs/talos pkg/machinery/config/types/',
  effect: TALOS_REFUSES,
  help: 'Add the key.',
  examples: () => patchedWith((value) => document('Layer2VIPConfig', `name: 192.0.2.10${value}`), '', '\nlink: eth0'),
  check: onValidation((config) => {
    checkEach(Object.entries(REQUIRED), ([keys, kinds]) => {
      for (const one of config.documents(...kinds)) one.get(keys).need();
      for (const id of pluck(config.documents('VLANConfig'), 'vlanID'))
        if (id.ifSet?.number === 0) id.refuse('is empty');
    });
    checkEach(config.documents('ExtensionServiceConfig'), (service) => {
      const files = service.get('configFiles');
      for (const file of files.knownItems) for (const key of ['content', 'mountPath']) file.get(key).need();
      if (!files.isSet && !service.get('environment').isSet) service.refuse('has neither configFiles nor environment');
    });
  }),
});
