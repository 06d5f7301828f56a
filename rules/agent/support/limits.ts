// What the installer asks of its own manifests, whether it reads them or makes them from the two configs.
import { ADDRESS_BITS, type Network } from '../../../src/rule-api/formats.ts';
import { counted, type Field, relatedTo, repeatsAmong } from '../../../src/rule-api/index.ts';
import type { ReleaseRange } from '../../../src/rule-api/values.ts';

export const LIMITS_SUBNETS: ReleaseRange = { from: '4.20' };
export const WANTS_COLONS: ReleaseRange = { from: '4.18' };

/** A node's subnet has at least 128 addresses. */
const FEWEST_HOST_BITS = 7;

const SIX_PAIRS = /^[\da-f]{2}(?::[\da-f]{2}){5}$/i;

export function checkSubnets(hostPrefix: Field<unknown>, { family, prefix }: Network, hosts: number): void {
  const longest = ADDRESS_BITS[family] - FEWEST_HOST_BITS;
  hostPrefix.expect(() => hostPrefix.number <= longest, `be at most ${longest} for the agent-based installer`);
  hostPrefix.expect(
    () => 2 ** (hostPrefix.number - prefix) >= Math.max(hosts, 1),
    `divide the /${prefix} into a subnet for each of ${counted(hosts, 'host')}`,
  );
}

export function checkInterfaceNames(names: readonly Field<unknown>[]): void {
  for (const [name, first] of repeatsAmong(names))
    name.refuse(
      name.isSet ? `repeats ${first.label}` : 'is missing, and so is that of another interface',
      relatedTo(first, 'The other interface.'),
    );
}

export function checkColons(mac: Field<unknown>): void {
  mac.expect((text) => SIX_PAIRS.test(text), 'be six pairs of digits with colons between');
}
