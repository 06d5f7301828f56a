import { installerRefuses } from '../../src/rule-api/effects.ts';
import { pem, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { keysIn } from '../../src/rule-api/values.ts';
import { anchorOf, isAgentInstall, SIGNING_KEY } from '../../src/rule-api/views.ts';

/** The labels of PKCS #1 and PKCS #8. */
const READABLE = { 'RSA PRIVATE KEY': {}, 'PRIVATE KEY': { from: '4.23' } } as const;

export const badSigningKey = defineRule({
  id: 'bootstrap/bad-signing-key',
  severity: 'error',
  summary: 'The signing key for service accounts is not an RSA private key.',
  why: 'The installer derives the public key from it. Up to 4.22 it reads only PKCS #1, which OpenSSL 3 writes only with -traditional.',
  source: 'openshift/installer pkg/asset/tls/boundsasigningkey.go',
  effect: installerRefuses('private key'),
  help: 'Copy the file from the tls/ folder that ccoctl wrote, or convert yours with `openssl rsa -traditional`.',
  examples: () => ({
    failing: withExtra(pem('PUBLIC KEY'), SIGNING_KEY),
    passing: withExtra(pem('RSA PRIVATE KEY'), SIGNING_KEY),
  }),
  check: onCluster('install', (cluster, report) => {
    const [{ signingKey, release }, anchor] = [cluster, anchorOf(cluster)];
    if (!signingKey || !anchor || isAgentInstall(cluster)) return;
    const { label } = signingKey;
    if (label && keysIn(release, READABLE).includes(label)) return;
    fieldAt(report, anchor).report(
      `${SIGNING_KEY} has ${label ? `a PEM block of type ${label}` : 'no PEM block'}, but the installer needs an RSA PRIVATE KEY.`,
      // In a repository the file may be encrypted, or stand in for the real one.
      { severity: label || cluster.assumptions.installTarget ? 'error' : 'warning' },
    );
  }),
});
