import { podWith } from '../../../rules/api/support/examples.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/pod-dns', {
  example: [
    'error api/pod-dns manifest.yaml:4:1 spec.dnsConfig.nameservers is missing, but dnsPolicy None needs a name server.',
  ],
  invalid: [
    [
      podWith(`dnsConfig: {searches: [${many(32, (n) => `${'a'.repeat(60)}.example${n}`)}]}`),
      'error api/pod-dns manifest.yaml:6:15 spec.dnsConfig.searches is longer than 2048 characters in all.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: ferry}
spec:
  dnsConfig: {nameservers: [10.0.0.10], searches: [""]}
  containers: [{name: web, image: example.com/ferry:2.1}]
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error api/pod-dns manifest.yaml:5:52 spec.dnsConfig.searches[0] is "", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
  ],
});
