import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/proxied-endpoint', {
  example: ['warning talos/proxied-endpoint patch.yaml:1:73 machine.env.no_proxy misses "192.0.2.10".'],
  invalid: [
    [
      {
        files: {
          'controlplane.yaml': `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
          'patch.yaml': `machine: {env: {https_proxy: http://proxy.example.com:3128}}
`,
        },
        options: { talosPatch: ['patch.yaml'] },
      },
      'warning talos/proxied-endpoint patch.yaml:1:30 machine.env.https_proxy is set with no no_proxy, so it also serves "192.0.2.10".',
    ],
  ],
});
