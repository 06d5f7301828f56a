import type { Rule } from '../../src/core/rule.ts';
import type { Field } from '../../src/sources/talos/config/field.ts';
import { activeInterfacesOf } from '../../src/sources/talos/config/machine-config.ts';
import { isAddress, isCidr } from '../../src/sources/talos/go/addresses.ts';
import { isBase64 } from '../../src/syntax/yaml/scalars.ts';
import { document, patchedWith } from './examples.ts';
import { TALOS_REFUSES, V1ALPHA1_SOURCE, validating } from './verdicts.ts';

const isKey = (text: string): boolean => isBase64(text) && Buffer.from(text, 'base64').length === 32;

function hasPort(endpoint: string): boolean {
  const isBareAddress = (text: string): boolean => isAddress(text.replace(/^\[|\]$/g, ''));
  const pieces = endpoint.split(':');
  return !isBareAddress(endpoint) && (pieces.length === 2 || isBareAddress(pieces.slice(0, -1).join(':')));
}

export const invalidWireguard: Rule = {
  id: 'talos-config/invalid-wireguard',
  severity: 'error',
  summary: 'A WireGuard link has a malformed key or peer.',
  why: 'A key is 32 bytes in base64, and a peer is reached at a host and port.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Make keys with wg genkey and wg pubkey, and write an endpoint as host:port.',
  examples: patchedWith(
    (value) => document('WireguardConfig', `name: wg0\nprivateKey: ${value}`),
    'c2hvcnQ=',
    'AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=',
  ),
  check: validating((config, { refuse, demand, allow }) => {
    const checkKey = (key: Field): void => {
      if (key.isKnown && !isKey(key.text))
        refuse(key, `${key.isSet ? 'must be' : 'is missing: it is'} 32 bytes in base64`);
    };
    const inMain = activeInterfacesOf(config)
      .map((device) => device.at('wireguard'))
      .filter((link) => link.exists);
    for (const link of [...inMain, ...config.documents('WireguardConfig')]) {
      checkKey(link.at('privateKey'));
      for (const peer of link.at('peers').items) {
        checkKey(peer.at('publicKey'));
        if (peer.at('presharedKey').isSet) checkKey(peer.at('presharedKey'));
      }
    }
    for (const peer of inMain.flatMap((link) => link.at('peers').items)) {
      allow(peer.at('endpoint'), hasPort, 'a host with a port');
      for (const subnet of peer.at('allowedIPs').items) demand(subnet, isCidr, 'a subnet such as 192.0.2.0/24');
    }
  }),
};
