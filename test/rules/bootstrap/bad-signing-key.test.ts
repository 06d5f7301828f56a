import { pem, sourceInstall, withExtra } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/bad-signing-key', {
  example: [
    'error bootstrap/bad-signing-key install-config.yaml:1:1 tls/bound-service-account-signing-key.key has a PEM block of type PUBLIC KEY, but the installer needs an RSA PRIVATE KEY.',
  ],
  invalid: [
    [
      withExtra(pem('PRIVATE KEY'), 'tls/bound-service-account-signing-key.key'),
      'error bootstrap/bad-signing-key install-config.yaml:1:1 tls/bound-service-account-signing-key.key has a PEM block of type PRIVATE KEY, but the installer needs an RSA PRIVATE KEY.',
    ],
    [
      withExtra('encrypted', 'tls/bound-service-account-signing-key.key'),
      'warning bootstrap/bad-signing-key install-config.yaml:1:1 tls/bound-service-account-signing-key.key has no PEM block, but the installer needs an RSA PRIVATE KEY.',
    ],
  ],
  valid: [sourceInstall('', { 'tls/bound-service-account-signing-key.key': pem('PRIVATE KEY') }, { release: '5.0' })],
});
