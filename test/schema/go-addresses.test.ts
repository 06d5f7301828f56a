import { isIPv4 as nodeIsIPv4, isIPv6 as nodeIsIPv6 } from 'node:net';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isIPv4, isIPv6 } from '../../src/core/go/addresses.ts';

test('addresses are told apart as node:net does', () => {
  const slip = fc.constantFrom('', ':', '::', '.', '0', '00', 'f', 'g', '256', '1:', '%eth0', '%', ' ', '1.2.3.4');
  const address = fc.oneof(fc.ipV4(), fc.ipV6());
  const property = fc.property(address, fc.nat(40), fc.nat(4), slip, (sound, at, cut, added) => {
    for (const text of [sound, sound.slice(0, at) + added + sound.slice(at + cut)])
      expect([text, isIPv4(text), isIPv6(text)]).toEqual([text, nodeIsIPv4(text), nodeIsIPv6(text)]);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
