import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-wireguard', {
  example: [
    'error talos-config/invalid-wireguard patch.yaml:4:13 WireguardConfig.privateKey must be 32 bytes in base64.',
  ],
});
