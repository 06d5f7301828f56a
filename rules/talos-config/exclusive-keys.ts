import type { Rule } from '../../src/core/rule.ts';
import type { Field } from '../../src/sources/talos/config/field.ts';
import { activeInterfacesOf, interfacesOf, withVlans } from '../../src/sources/talos/config/machine-config.ts';
import { patchedWith } from './examples.ts';
import { TALOS_REFUSES, V1ALPHA1_SOURCE, validating } from './verdicts.ts';

export const exclusiveKeys: Rule = {
  id: 'talos-config/exclusive-keys',
  severity: 'error',
  summary: 'Two keys that exclude each other are both set.',
  why: 'Talos does not choose between them. A patch adds to a config, so the earlier key stays unless it is deleted.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Keep one of them. In a patch, remove the other with $patch: delete.',
  examples: patchedWith(
    (value) => `machine: {network: {interfaces: [{deviceSelector: {physical: true}, ${value}}]}}`,
    'interface: eth0',
    'dhcp: true',
  ),
  check: validating((config, { refuse }) => {
    const exclude = (holders: readonly Field[], ...pairs: readonly (readonly [string, string])[]): void => {
      for (const holder of holders)
        for (const [first, second] of pairs) {
          const [given, field] = [holder.at(first), holder.at(second)];
          if ([given, field].every((one) => one.isKnown && one.isSet))
            refuse(field, `cannot be set together with ${first}`, { given });
        }
    };
    exclude([config.cluster.at('etcd')], ['subnet', 'advertisedSubnets']);
    exclude(interfacesOf(config), ['bond', 'bridge'], ['bond.interfaces', 'bond.deviceSelectors']);
    exclude(config.documents('TimeSyncConfig'), ['ntp', 'ptp']);
    exclude(
      config.documents('RegistryAuthConfig'),
      ['username', 'identityToken'],
      ['username', 'auth'],
      ['auth', 'identityToken'],
    );
    exclude(activeInterfacesOf(config), ['interface', 'deviceSelector']);
    exclude(withVlans(activeInterfacesOf(config)), ['cidr', 'addresses']);
  }),
};
