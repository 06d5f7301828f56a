import { testRule } from '../../support/rule-tester.ts';

await testRule('api/pod-dns', {
  example: [
    'error api/pod-dns manifest.yaml:4:1 spec.dnsConfig.nameservers is missing, but dnsPolicy None needs a name server.',
  ],
});
