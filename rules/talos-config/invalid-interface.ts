import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import type { Field } from '../../src/sources/talos/config/field.ts';
import { activeInterfacesOf, interfacesOf } from '../../src/sources/talos/config/machine-config.ts';
import { patchedWith } from './examples.ts';
import { TALOS_REFUSES, V1ALPHA1_SOURCE, validatingMain } from './verdicts.ts';

const SELECTOR_KEYS = ['busPath', 'hardwareAddr', 'permanentAddr', 'pciID', 'driver'];

export const invalidInterface: Rule = {
  id: 'talos-config/invalid-interface',
  severity: 'error',
  summary: 'A network interface names no link, or clashes with the bond or bridge that holds it.',
  why: 'A member belongs to one bond or bridge, which holds the addresses.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Name each link once, and put addresses on the bond or bridge.',
  examples: patchedWith((value) => `machine: {network: {interfaces: [{${value}}]}}`, 'dhcp: true', 'interface: eth0'),
  check: validatingMain((config, { refuse }) => {
    const members = new Map<string, { owner: string; given: Field }>();
    for (const device of interfacesOf(config)) {
      const owner = device.at('interface').text;
      for (const member of device.at(device.at('bridge').exists ? 'bridge.interfaces' : 'bond.interfaces').items) {
        const earlier = members.get(member.text);
        if (earlier && earlier.owner !== owner)
          refuse(member, `is ${quote(member.text)}, which belongs to ${quote(earlier.owner)} already`, {
            given: earlier.given,
          });
        members.set(member.text, { owner, given: member });
      }
    }
    for (const device of activeInterfacesOf(config)) {
      const [name, selector] = [device.at('interface'), device.at('deviceSelector')];
      if (!name.isSet && !selector.exists) refuse(device, 'has neither interface nor deviceSelector');
      if (selector.exists && !selector.at('physical').exists && !SELECTOR_KEYS.some((key) => selector.at(key).isSet))
        refuse(selector, 'is empty');
      const given = members.get(name.text)?.given;
      const addressing =
        given && ['dhcp', 'cidr', 'addresses', 'vip'].map((key) => device.at(key)).find((field) => field.isSet);
      if (addressing) refuse(addressing, 'is set on a member of a bond or bridge', { given });
    }
  }),
};
