import { checkEach, defineRule, type Field } from '../../src/rule-api/index.ts';
import {
  activeInterfacesOf,
  interfacesOf,
  onValidation,
  patchedWith,
  TALOS_REFUSES,
  V1ALPHA1_SOURCE,
  withVlans,
} from '../../src/rule-api/talos.ts';

export const exclusiveKeys = defineRule({
  id: 'talos-config/exclusive-keys',
  severity: 'error',
  summary: 'Two keys that exclude each other are both set.',
  why: 'Talos does not choose between them. A patch adds to a config, so the earlier key stays unless it is deleted.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Keep one of them. In a patch, remove the other with $patch: delete.',
  examples: () =>
    patchedWith(
      (value) => `machine: {network: {interfaces: [{deviceSelector: {physical: true}, ${value}}]}}`,
      'interface: eth0',
      'dhcp: true',
    ),
  check: onValidation((config) => {
    const exclude = (holders: readonly Field[], ...pairs: readonly (readonly [string, string])[]): void => {
      checkEach(holders, (holder) => {
        checkEach(pairs, ([first, second]) => {
          const [given, field] = [holder.get(first), holder.get(second)];
          if ([given, field].every((one) => one.isKnown && one.isSet))
            field.refuse(`cannot be set together with ${first}`, { given });
        });
      });
    };
    exclude([config.cluster.get('etcd')], ['subnet', 'advertisedSubnets']);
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
});
