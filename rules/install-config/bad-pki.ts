import { atTopLevel, TECH_PREVIEW } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig } from '../../src/rule-api/install-config.ts';

const KEY_SIZES = [2048, 3072, 4096, 5120, 6144, 7168, 8192];

const rsaKey = (size: number): string => `pki: {signerCertificates: {key: {algorithm: RSA, rsa: {keySize: ${size}}}}}`;

export const badPki = defineRule(INSTALLER, {
  id: 'install-config/bad-pki',
  summary: "The signers' key lacks its algorithm, or has settings that do not fit it.",
  why: 'Each algorithm needs its own block, and forbids the other.',
  source: 'openshift/installer pkg/types/pki/validation.go',
  releases: { from: '4.23' },
  help: 'Write algorithm: RSA with rsa.keySize, or algorithm: ECDSA with ecdsa.curve.',
  examples: () => atTopLevel(rsaKey(1024), rsaKey(4096), 'aws', { top: TECH_PREVIEW, release: '5.0' }),
  check: onInstallConfig(({ pki }) => {
    if (!pki.isSet) return;
    const { algorithm, rsa, ecdsa } = pki.get('signerCertificates.key').fields;
    const { keySize } = rsa.fields;
    algorithm.need();
    if (algorithm.text === 'RSA') {
      keySize.expect(() => KEY_SIZES.includes(keySize.number), 'be a multiple of 1024 from 2048 to 8192');
      ecdsa.forbid('the algorithm is RSA');
    } else if (algorithm.text === 'ECDSA') {
      ecdsa.get('curve').need('the algorithm is ECDSA');
      rsa.forbid('the algorithm is ECDSA');
    }
  }),
});
