import ipaddr from 'ipaddr.js';
import { isAddress, isIPv4, isPrefix } from '../../../core/go/addresses.ts';
import { fail } from '../errors.ts';
import { named } from '../types.ts';
import { Scalar } from '../values.ts';
import { bool, define, instances, int, type Overload, since, string } from './overload.ts';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

class Ip extends Scalar {
  readonly type = 'net.IP';
  readonly text: string;
  readonly address: Address;

  constructor(address: Address) {
    super();
    this.address = address;
    this.text = address instanceof ipaddr.IPv6 ? address.toRFC5952String() : address.toString();
  }

  isIn(...ranges: readonly string[]): boolean {
    return ranges.some((range) => {
      const [network, bits] = ipaddr.parseCIDR(range);
      return network.kind() === this.address.kind() && this.address.match(network, bits);
    });
  }
}

class Cidr extends Scalar {
  readonly type = 'net.CIDR';
  readonly text: string;
  readonly ip: Ip;
  readonly bits: number;

  constructor(ip: Ip, bits: number) {
    super();
    [this.ip, this.bits, this.text] = [ip, bits, `${ip.text}/${bits}`];
  }
}

/** Kubernetes refuses leading zeros, zones and IPv4-mapped addresses. */
function parseIp(text: string): Ip | undefined {
  if (isIPv4(text)) return new Ip(ipaddr.parse(text));
  if (!isAddress(text)) return undefined;
  // A dotted tail is turned into hex first, since ipaddr.js would take ::1.2.3.4 for a mapped address.
  const ip = new Ip(ipaddr.parse(new URL(`http://[${text}]`).hostname.slice(1, -1)));
  return ip.isIn('::ffff:0:0/96') ? undefined : ip;
}

function parseCidr(text: string): Cidr | undefined {
  const [address = '', bits] = text.split('/');
  const ip = isPrefix(text) ? parseIp(address) : undefined;
  return ip && new Cidr(ip, Number(bits));
}

const toIp = (text: string): Ip => parseIp(text) ?? fail('a value is not an IP address');
const toCidr = (text: string): Cidr => parseCidr(text) ?? fail('a value is not a CIDR');

const masked = ({ ip, bits, text }: Cidr): Cidr =>
  new Cidr(new Ip((ip.address instanceof ipaddr.IPv4 ? ipaddr.IPv4 : ipaddr.IPv6).networkAddressFromCIDR(text)), bits);

const covers = (outer: Cidr, inner: Cidr): boolean => outer.bits <= inner.bits && inner.ip.isIn(outer.text);

const UNSPECIFIED = ['0.0.0.0/32', '::/128'];
const LOOPBACK = ['127.0.0.0/8', '::1/128'];
const LINK_LOCAL = ['169.254.0.0/16', 'fe80::/10'];
const NOT_GLOBAL = [...UNSPECIFIED, ...LOOPBACK, ...LINK_LOCAL, '224.0.0.0/4', 'ff00::/8', '255.255.255.255/32'];

export function network(): Overload[] {
  const [ip, cidr] = [instances(named('net.IP'), Ip), instances(named('net.CIDR'), Cidr)];
  return since('1.30', [
    define('ip', [string], ip, toIp),
    define('isIP', [string], bool, (text) => parseIp(text) !== undefined),
    define('ip.isCanonical', [string], bool, (text) => toIp(text).text === text),
    define('string', [ip], string, ({ text }) => text),
    define('.family', [ip], int, ({ address }) => (address.kind() === 'ipv4' ? 4n : 6n)),
    define('.isUnspecified', [ip], bool, (one) => one.isIn(...UNSPECIFIED)),
    define('.isLoopback', [ip], bool, (one) => one.isIn(...LOOPBACK)),
    define('.isLinkLocalUnicast', [ip], bool, (one) => one.isIn(...LINK_LOCAL)),
    define('.isLinkLocalMulticast', [ip], bool, (one) => one.isIn('224.0.0.0/24') || /^ff.2:/.test(one.text)),
    define('.isGlobalUnicast', [ip], bool, (one) => !one.isIn(...NOT_GLOBAL)),
    define('cidr', [string], cidr, toCidr),
    define('isCIDR', [string], bool, (text) => parseCidr(text) !== undefined),
    define('string', [cidr], string, ({ text }) => text),
    define('.ip', [cidr], ip, (range) => range.ip),
    define('.prefixLength', [cidr], int, ({ bits }) => BigInt(bits)),
    define('.masked', [cidr], cidr, masked),
    define('.containsIP', [cidr, ip], bool, ({ text }, one) => one.isIn(text)),
    define('.containsIP', [cidr, string], bool, ({ text }, one) => toIp(one).isIn(text)),
    define('.containsCIDR', [cidr, cidr], bool, covers),
    define('.containsCIDR', [cidr, string], bool, (outer, inner) => covers(outer, toCidr(inner))),
  ]);
}
