import { object, sourceInstall } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/duplicate-object', {
  example: [
    'error bootstrap/duplicate-object openshift/b.yaml:3:18 Namespace shop is also defined in manifests/a.yaml.',
  ],
  invalid: [
    [
      sourceInstall(
        '',
        { 'manifests/gate.yaml': object('config.openshift.io/v1', 'FeatureGate', 'name: cluster', 'spec: {}') },
        { release: '4.16' },
      ),
      'error bootstrap/duplicate-object manifests/gate.yaml:3:18 The installer generates FeatureGate cluster too, as openshift/99_feature-gate.yaml.',
    ],
    [
      sourceInstall(
        '',
        { 'manifests/stream.yaml': object('machineconfiguration.openshift.io/v1', 'OSImageStream', 'name: cluster') },
        { release: '5.0' },
      ),
      'error bootstrap/duplicate-object manifests/stream.yaml:3:18 The installer generates OSImageStream cluster too, as openshift/99_osimagestream.yaml.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
          'openshift/extra-0.yaml': `apiVersion: config.openshift.io/v1
kind: Proxy
metadata: {name: cluster}
spec: {}
`,
        },
      },
      'error bootstrap/duplicate-object openshift/extra-0.yaml:3:18 The installer generates Proxy cluster too, as manifests/cluster-proxy-01-config.yaml.',
    ],
  ],
});
