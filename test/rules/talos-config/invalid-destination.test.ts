import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-destination', {
  example: [
    'error talos-config/invalid-destination patch.yaml:4:6 KmsgLogConfig.url is "https://192.0.2.5:5044", but must be a tcp:// or udp:// URL with a port and no path.',
  ],
});
