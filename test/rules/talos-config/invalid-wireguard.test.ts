import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-wireguard', {
  example: [
    'error talos-config/invalid-wireguard patch.yaml:4:13 WireguardConfig.privateKey must be 32 bytes in base64.',
  ],
  invalid: [
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  network:
    interfaces:
    - interface: wg0
      wireguard:
        privateKey: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=
        peers: [{publicKey: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=, endpoint: -1}]
  install: {disk: /dev/sda}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-wireguard manifest.yaml:9:85 machine.network.interfaces[0].wireguard.peers[0].endpoint is "-1", but must be a host with a port.',
    ],
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  network:
    interfaces:
    - interface: wg0
      wireguard:
        privateKey: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=
        peers: [{publicKey: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=, allowedIPs: [70000]}]
  install: {disk: /dev/sda}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-wireguard manifest.yaml:9:88 machine.network.interfaces[0].wireguard.peers[0].allowedIPs[0] is "70000", but must be a subnet such as 192.0.2.0/24.',
    ],
  ],
});
