import { configOn, TECH_PREVIEW } from '../../../src/rule-api/example-builders/install-config.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-fencing', {
  example: [
    'error install-config/bad-fencing install-config.yaml:7:29 controlPlane.fencing is set, but the control plane has 3 replicas, not 2.',
  ],
  invalid: [
    [
      configOn('none', {
        release: '5.0',
        top: "controlPlane: {replicas: 2, fencing: {credentials: [{address: 'redfish://a', username: u, password: p}, {hostName: b, address: 'redfish://b', username: u, password: p}]}}",
      }),
      'error install-config/bad-fencing install-config.yaml:6:53 controlPlane.fencing.credentials[0].hostName is missing or empty, but there is no macAddress either.',
    ],
    [
      configOn('none', {
        release: '5.0',
        top: "controlPlane: {replicas: 2, fencing: {credentials: [{macAddress: a, address: 'redfish://a', username: u, password: p}, {macAddress: a, address: 'redfish://b', username: u, password: p}]}}",
      }),
      'error install-config/bad-fencing install-config.yaml:6:66 controlPlane.fencing.credentials[0].macAddress is "a", but it must be a unicast MAC address, such as 52:54:00:aa:bb:01.',
      'error install-config/bad-fencing install-config.yaml:6:133 controlPlane.fencing.credentials[1].macAddress is "a", but it must be a unicast MAC address, such as 52:54:00:aa:bb:01.',
      'error install-config/bad-fencing install-config.yaml:6:133 controlPlane.fencing.credentials[1].macAddress repeats controlPlane.fencing.credentials[0].macAddress.',
    ],
    [
      configOn('none', { top: `${TECH_PREVIEW}\ncompute: [{name: worker, fencing: {credentials: [{hostName: a}]}}]` }),
      'error install-config/bad-fencing install-config.yaml:7:26 compute[0].fencing is set, but only the control plane is fenced.',
      'error schema/required install-config.yaml:7:50 compute[0].fencing.credentials[0].address is missing, but an install-config needs it.',
      'error schema/required install-config.yaml:7:50 compute[0].fencing.credentials[0].password is missing, but an install-config needs it.',
      'error schema/required install-config.yaml:7:50 compute[0].fencing.credentials[0].username is missing, but an install-config needs it.',
    ],
    [
      configOn('none', {
        top: `${TECH_PREVIEW}\ncontrolPlane: {replicas: 2, fencing: {credentials: [${many(2, () => "{hostName: a, address: 'redfish+https://bmc/redfish/v1/Systems/1', username: admin, password: example}")}]}}`,
      }),
      'error install-config/bad-fencing install-config.yaml:7:168 controlPlane.fencing.credentials[1].hostName repeats controlPlane.fencing.credentials[0].hostName.',
      'error install-config/bad-fencing install-config.yaml:7:180 controlPlane.fencing.credentials[1].address repeats controlPlane.fencing.credentials[0].address.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
controlPlane:
  fencing: {credentials: [{hostName: a, address: ipmi://a, username: admin, password: example}]}
`,
        },
        options: { release: '4.22' },
      },
      'error schema/required install-config.yaml:1:1 platform is missing, but an install-config needs it.',
      'error install-config/bad-fencing install-config.yaml:6:50 controlPlane.fencing.credentials[0].address is not a Redfish address.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
featureSet: TechPreviewNoUpgrade
controlPlane:
  fencing:
    credentials:
    - hostName: a
      address: redfish+https://a/redfish/v1/Systems/1
      username: admin
      password: example
    - hostName: b
      address: redfish+https://b/redfish/v1/Systems/1
      username: admin
      password: example
`,
        },
      },
      'error install-config/not-one-platform install-config.yaml:4:1 platform selects no platform.',
      'error install-config/bad-fencing install-config.yaml:8:3 controlPlane.fencing is set, but only baremetal, none and external have fencing.',
    ],
  ],
});
