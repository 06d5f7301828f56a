import { isAddress, isCidr } from '../../src/rule-api/formats.ts';
import { defineRule, type Field, pluck, whereKnown } from '../../src/rule-api/index.ts';
import {
  activeInterfacesOf,
  document,
  onValidation,
  patchedWith,
  TALOS_REFUSES,
  V1ALPHA1_SOURCE,
} from '../../src/rule-api/talos.ts';
import { isBase64 } from '../../src/rule-api/views.ts';

const isKey = (text: string): boolean => isBase64(text) && Buffer.from(text, 'base64').length === 32;

function hasPort(endpoint: string): boolean {
  const isBareAddress = (text: string): boolean => isAddress(text.replace(/^\[|\]$/g, ''));
  const pieces = endpoint.split(':');
  return !isBareAddress(endpoint) && (pieces.length === 2 || isBareAddress(pieces.slice(0, -1).join(':')));
}

export const invalidWireguard = defineRule({
  id: 'talos-config/invalid-wireguard',
  severity: 'error',
  summary: 'A WireGuard link has a malformed key or peer.',
  why: 'A key is 32 bytes in base64, and a peer is reached at a host and port.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Make keys with wg genkey and wg pubkey, and write an endpoint as host:port.',
  examples: () =>
    patchedWith(
      (value) => document('WireguardConfig', `name: wg0\nprivateKey: ${value}`),
      'c2hvcnQ=',
      'AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=',
    ),
  check: onValidation((config) => {
    const checkKey = (key: Field): void => {
      if (key.isKnown && !isKey(key.text))
        key.refuse(`${key.isSet ? 'must be' : 'is missing: it is'} 32 bytes in base64`);
    };
    const inMain = pluck(activeInterfacesOf(config), 'wireguard').filter((link) => link.exists);
    for (const link of [...inMain, ...config.documents('WireguardConfig')]) {
      whereKnown(() => checkKey(link.get('privateKey')));
      for (const peer of link.get('peers').knownItems) {
        whereKnown(() => checkKey(peer.get('publicKey')));
        if (peer.get('presharedKey').isSet) checkKey(peer.get('presharedKey'));
      }
    }
    for (const peer of inMain.flatMap((link) => link.get('peers').knownItems)) {
      peer.get('endpoint').ifSet?.expect(hasPort, 'be a host with a port');
      for (const subnet of peer.get('allowedIPs').knownItems) subnet.expect(isCidr, 'be a subnet such as 192.0.2.0/24');
    }
  }),
});
