import { checkEach, defineRule, type Field, quote, whereKnown } from '../../src/rule-api/index.ts';
import {
  activeInterfacesOf,
  interfacesOf,
  isNonZero,
  onMainValidation,
  patchedWith,
  TALOS_REFUSES,
  V1ALPHA1_SOURCE,
} from '../../src/rule-api/talos.ts';

const SELECTOR_KEYS = ['busPath', 'hardwareAddr', 'permanentAddr', 'pciID', 'driver'];

export const invalidInterface = defineRule({
  id: 'talos-config/invalid-interface',
  severity: 'error',
  summary: 'A network interface names no link, or clashes with the bond or bridge that holds it.',
  why: 'A member belongs to one bond or bridge, which holds the addresses.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Name each link once, and put addresses on the bond or bridge.',
  examples: () =>
    patchedWith((value) => `machine: {network: {interfaces: [{${value}}]}}`, 'dhcp: true', 'interface: eth0'),
  check: onMainValidation((config) => {
    const members = new Map<string, { owner: string; given: Field }>();
    checkEach(interfacesOf(config), (device) => {
      const owner = device.get('interface').text;
      const links = device.get(device.get('bridge').exists ? 'bridge.interfaces' : 'bond.interfaces').knownItems;
      checkEach(links, (member) => {
        const earlier = members.get(member.text);
        if (earlier && earlier.owner !== owner)
          member.refuse(`is ${quote(member.text)}, which belongs to ${quote(earlier.owner)} already`, {
            given: earlier.given,
          });
        members.set(member.text, { owner, given: member });
      });
    });
    checkEach(activeInterfacesOf(config), (device) => {
      const [name, selector] = [device.get('interface'), device.get('deviceSelector')];
      if (whereKnown(() => !name.isSet && !selector.exists)) device.refuse('has neither interface nor deviceSelector');
      const selects = (): boolean =>
        selector.get('physical').exists || SELECTOR_KEYS.some((key) => selector.get(key).isSet);
      if (whereKnown(() => selector.exists && !selects())) selector.refuse('is empty');
      const given = members.get(name.text)?.given;
      const addressing = given && ['dhcp', 'cidr', 'addresses', 'vip'].map((key) => device.get(key)).find(isNonZero);
      if (addressing) addressing.refuse('is set on a member of a bond or bridge', { given });
    });
  }),
});
