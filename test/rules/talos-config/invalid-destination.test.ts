import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-destination', {
  example: [
    'error talos-config/invalid-destination patch.yaml:4:6 KmsgLogConfig.url is "https://192.0.2.5:5044", but must be a tcp:// or udp:// URL with a port and no path.',
  ],
  invalid: [
    [
      `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: SideroLinkConfig
`,
      'error talos-config/invalid-destination manifest.yaml:4:1 SideroLinkConfig.apiUrl is missing, but must be an https:// or grpc:// URL with no path.',
    ],
    [
      `machine: {ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: EventSinkConfig
`,
      'error talos-config/invalid-destination manifest.yaml:4:1 EventSinkConfig.endpoint is missing, but must be a host with a port.',
    ],
    [
      `cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
machine:
  type: controlplane
  ca: {key: a2V5}
  install: {disk: /dev/sda}
  logging: {destinations: [{endpoint: tcp://192.0.2.5:5044}]}
`,
      'error talos-config/invalid-destination manifest.yaml:6:28 machine.logging.destinations[0].format is missing, but must be json_lines.',
    ],
    [
      {
        files: {
          'cp.yaml': `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
          'patch-1.yaml': `cluster: {discovery: {registries: {service: {endpoint: true}}}}
`,
        },
        options: { talosPatch: ['patch-1.yaml'] },
      },
      'error talos-config/invalid-destination patch-1.yaml:1:56 cluster.discovery.registries.service.endpoint is "true", but must be a URL with no path.',
    ],
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  install: {disk: /dev/sda}
  logging: {destinations: [{}]}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-destination manifest.yaml:5:28 machine.logging.destinations[0].endpoint is missing, but must be a tcp:// or udp:// URL with a host.',
      'error talos-config/invalid-destination manifest.yaml:5:28 machine.logging.destinations[0].format is missing, but must be json_lines.',
    ],
  ],
});
