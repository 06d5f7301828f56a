import { isPrefix } from '../../../core/go/addresses.ts';
import {
  type Address,
  contains,
  covers,
  formatIp,
  type IpFamily,
  isGlobalUnicast,
  isLinkLocalMulticast,
  isLinkLocalUnicast,
  isLoopback,
  isUnspecifiedIp,
  type Network,
  parseCidr,
  parseIp,
} from '../../../core/go/network.ts';
import { fail } from '../errors.ts';
import { named } from '../types.ts';
import { Scalar } from '../values.ts';
import { bool, define, instances, int, type Overload, since, string } from './overload.ts';

class Ip extends Scalar {
  readonly type = 'net.IP';
  readonly text: string;
  readonly address: Address;

  constructor(address: Address) {
    super();
    [this.address, this.text] = [address, formatIp(address)];
  }
}

class Cidr extends Scalar {
  readonly type = 'net.CIDR';
  readonly text: string;
  readonly ip: Ip;
  readonly range: Network;

  constructor(range: Network) {
    super();
    const ip = new Ip({ family: range.family, number: range.address });
    [this.ip, this.range, this.text] = [ip, range, `${ip.text}/${range.prefix}`];
  }
}

/** Kubernetes refuses leading zeros, zones and IPv4-mapped addresses. */
const unlessMapped = <T extends { family: IpFamily }>(text: string, parsed: T | undefined): T | undefined =>
  parsed?.family === 'IPv4' && text.includes(':') ? undefined : parsed;

const addressIn = (text: string): Address | undefined => unlessMapped(text, parseIp(text));
const rangeIn = (text: string): Network | undefined =>
  isPrefix(text) ? unlessMapped(text, parseCidr(text)) : undefined;
const toIp = (text: string): Ip => new Ip(addressIn(text) ?? fail('a value is not an IP address'));
const toCidr = (text: string): Cidr => new Cidr(rangeIn(text) ?? fail('a value is not a CIDR'));

const ADDRESS_TESTS = {
  isUnspecified: isUnspecifiedIp,
  isLoopback,
  isLinkLocalUnicast,
  isLinkLocalMulticast,
  isGlobalUnicast,
};

export function network(): Overload[] {
  const [ip, cidr] = [instances(named('net.IP'), Ip), instances(named('net.CIDR'), Cidr)];
  return since('1.30', [
    define('ip', [string], ip, toIp),
    define('isIP', [string], bool, (text) => addressIn(text) !== undefined),
    define('ip.isCanonical', [string], bool, (text) => toIp(text).text === text),
    define('string', [ip], string, ({ text }) => text),
    define('.family', [ip], int, ({ address }) => (address.family === 'IPv4' ? 4n : 6n)),
    ...Object.entries(ADDRESS_TESTS).map(([name, test]) =>
      define(`.${name}`, [ip], bool, ({ address }) => test(address)),
    ),
    define('cidr', [string], cidr, toCidr),
    define('isCIDR', [string], bool, (text) => rangeIn(text) !== undefined),
    define('string', [cidr], string, ({ text }) => text),
    define('.ip', [cidr], ip, (range) => range.ip),
    define('.prefixLength', [cidr], int, ({ range }) => BigInt(range.prefix)),
    define('.masked', [cidr], cidr, ({ range }) => new Cidr({ ...range, address: range.first })),
    define('.containsIP', [cidr, ip], bool, ({ range }, one) => contains(range, one.address)),
    define('.containsIP', [cidr, string], bool, ({ range }, one) => contains(range, toIp(one).address)),
    define('.containsCIDR', [cidr, cidr], bool, (outer, inner) => covers(outer.range, inner.range)),
    define('.containsCIDR', [cidr, string], bool, (outer, inner) => covers(outer.range, toCidr(inner).range)),
  ]);
}
