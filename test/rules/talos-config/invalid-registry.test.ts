import { document, patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-registry', {
  example: [
    'error talos-config/invalid-registry patch.yaml:4:19 RegistryMirrorConfig.endpoints[0].url is "mirror.example.com", but must be an http:// or https:// URL.',
  ],
  invalid: [
    [
      patched(document('RegistryTLSConfig', 'name: example.com\nca: a\nclientIdentity: {cert: b, key: c}')),
      'error talos-config/invalid-registry patch.yaml:4:5 RegistryTLSConfig.ca holds no certificate in PEM.',
      'error talos-config/invalid-registry patch.yaml:5:24 RegistryTLSConfig.clientIdentity.cert holds no certificate in PEM.',
      'error talos-config/invalid-registry patch.yaml:5:32 RegistryTLSConfig.clientIdentity.key holds no private key in PEM.',
    ],
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  install: {disk: /dev/sda}
  registries: {config: {mirror.example.com: null}}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-registry manifest.yaml:5:45 machine.registries.config["mirror.example.com"] is empty.',
    ],
  ],
});
