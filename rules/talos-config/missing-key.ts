import type { Rule } from '../../src/core/rule.ts';
import { document, patchedWith } from './examples.ts';
import { TALOS_REFUSES, validating } from './verdicts.ts';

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

export const missingKey: Rule = {
  id: 'talos-config/missing-key',
  severity: 'error',
  summary: 'A document lacks a key that its kind requires.',
  why: 'Most kinds need a name, and some need more.',
  source: 'siderolabs/talos pkg/machinery/config/types/',
  effect: TALOS_REFUSES,
  help: 'Add the key.',
  examples: patchedWith((value) => document('Layer2VIPConfig', `name: 192.0.2.10${value}`), '', '\nlink: eth0'),
  check: validating((config, { refuse, demand }) => {
    for (const [keys, kinds] of Object.entries(REQUIRED))
      for (const one of config.documents(...kinds)) demand(one.at(keys));
    for (const service of config.documents('ExtensionServiceConfig')) {
      const files = service.at('configFiles');
      for (const file of files.items) for (const key of ['content', 'mountPath']) demand(file.at(key));
      if (!files.isSet && !service.at('environment').isSet) refuse(service, 'has neither configFiles nor environment');
    }
  }),
};
