import { configOn } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-pki', {
  example: [
    'error install-config/bad-pki install-config.yaml:7:65 pki.signerCertificates.key.rsa.keySize is 1024, but it must be a multiple of 1024 from 2048 to 8192.',
  ],
  invalid: [
    [
      configOn('aws', {
        release: '5.0',
        top: 'featureSet: TechPreviewNoUpgrade\npki: {signerCertificates: {key: {}}}',
      }),
      'error install-config/bad-pki install-config.yaml:7:28 pki.signerCertificates.key.algorithm is missing or empty.',
    ],
    [
      configOn('aws', {
        release: '5.0',
        top: 'featureSet: TechPreviewNoUpgrade\npki: {signerCertificates: {key: {algorithm: ECDSA, rsa: {keySize: 2048}}}}',
      }),
      'error install-config/bad-pki install-config.yaml:7:28 pki.signerCertificates.key.ecdsa.curve is missing or empty, but the algorithm is ECDSA.',
      'error install-config/bad-pki install-config.yaml:7:52 pki.signerCertificates.key.rsa is set, but the algorithm is ECDSA.',
    ],
    [
      configOn('aws', {
        release: '5.0',
        top: 'featureSet: TechPreviewNoUpgrade\npki: {signerCertificates: {key: {algorithm: RSA, rsa: {keySize: 2048}, ecdsa: {curve: P256}}}}',
      }),
      'error install-config/bad-pki install-config.yaml:7:72 pki.signerCertificates.key.ecdsa is set, but the algorithm is RSA.',
    ],
  ],
  valid: [
    configOn('aws', {
      release: '5.0',
      top: 'featureSet: TechPreviewNoUpgrade\npki: {signerCertificates: {key: {algorithm: ECDSA, ecdsa: {curve: P384}}}}',
    }),
  ],
});
