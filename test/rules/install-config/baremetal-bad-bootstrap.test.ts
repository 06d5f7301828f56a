import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/baremetal-bad-bootstrap', {
  example: [
    'error install-config/baremetal-bad-bootstrap install-config.yaml:4:508 platform.baremetal.libvirtURI is "localhost", but it must be a URI with a scheme, such as qemu:///system.',
  ],
  invalid: [
    [
      configOn('baremetal', {
        own: "externalMACAddress: '01:00:00:00:00:01'\nprovisioningMACAddress: '01:00:00:00:00:01'",
      }),
      'error install-config/baremetal-bad-bootstrap install-config.yaml:4:516 platform.baremetal.externalMACAddress is "01:00:00:00:00:01", but it must be a unicast MAC address, such as 52:54:00:aa:bb:01.',
      'error install-config/baremetal-bad-bootstrap install-config.yaml:4:561 platform.baremetal.provisioningMACAddress is "01:00:00:00:00:01", but it must be a unicast MAC address, such as 52:54:00:aa:bb:01.',
      'error install-config/baremetal-bad-bootstrap install-config.yaml:4:561 platform.baremetal.provisioningMACAddress is "01:00:00:00:00:01", but it must differ from externalMACAddress.',
    ],
    [
      configOn('baremetal', {
        own: "bootstrapOSImage: 'https://example.com/rhcos.qcow2'\nbootstrapExternalStaticIP: 10.0.0.9",
      }),
      "error install-config/baremetal-bad-bootstrap install-config.yaml:4:12 platform.baremetal.bootstrapExternalStaticDNS is missing or empty, but the bootstrap machine's three static settings come together.",
      "error install-config/baremetal-bad-bootstrap install-config.yaml:4:12 platform.baremetal.bootstrapExternalStaticGateway is missing or empty, but the bootstrap machine's three static settings come together.",
      'error install-config/baremetal-bad-bootstrap install-config.yaml:4:514 platform.baremetal.bootstrapOSImage is "https://example.com/<hidden>", but it must be an http or https URL with a 64-character sha256 parameter.',
    ],
  ],
});
