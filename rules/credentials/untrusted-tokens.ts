import { pem, sourceInstall } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  defineRule,
  hasUnreadParts,
  listed,
  onCluster,
  type Resource,
} from '../../src/rule-api/index.ts';
import { type Path, stringAt } from '../../src/rule-api/values.ts';
import { hasManualCredentials, resourcesOf, SIGNING_KEY } from '../../src/rule-api/views.ts';

/** For AWS, Azure and GCP: the key of a Secret, and what it holds where the cloud is to be shown a token. */
const TOKEN_SIGNS: readonly (readonly [key: string, sign: RegExp])[] = [
  ['credentials', /^[ \t]*web_identity_token_file[ \t]*=/m],
  ['azure_federated_token_file', /\S/],
  ['service_account.json', /"type"\s*:\s*"external_account"/],
];

function tokenPathOf({ value }: Resource): Path | undefined {
  for (const [key, sign] of TOKEN_SIGNS) {
    const plain = stringAt(value, 'stringData', key);
    const text = plain ?? Buffer.from(stringAt(value, 'data', key) ?? '', 'base64').toString();
    if (sign.test(text)) return [plain === undefined ? 'data' : 'stringData', key];
  }
  return undefined;
}

const hasIssuer = (cluster: Cluster): boolean =>
  hasUnreadParts(cluster) ||
  resourcesOf(cluster, 'Authentication.config.openshift.io').some(
    ({ name, value }) => name === 'cluster' && stringAt(value, 'spec', 'serviceAccountIssuer'),
  );

/** A folder of extras has no place for the key. */
const hasSigningKey = ({ layout, entries }: Cluster): boolean =>
  layout === 'install-extras' || entries.some(({ name }) => name === SIGNING_KEY);

const SECRET_AND_ISSUER = {
  'manifests/credentials.yaml':
    'apiVersion: v1\nkind: Secret\nmetadata: {name: aws-cloud-credentials, namespace: openshift-machine-api}\nstringData:\n  credentials: "web_identity_token_file = /var/run/secrets/openshift/serviceaccount/token"\n',
  'manifests/cluster-authentication-02-config.yaml':
    'apiVersion: config.openshift.io/v1\nkind: Authentication\nmetadata: {name: cluster}\nspec: {serviceAccountIssuer: "https://issuer.example.com"}\n',
};

export const untrustedTokens = defineRule({
  id: 'credentials/untrusted-tokens',
  severity: 'warning',
  summary: 'Cloud credentials rest on tokens, but the signing key or the issuer that the cloud trusts is missing.',
  why: 'Without the key, bootstrap makes one of its own, and without the issuer the tokens name the cluster itself. The cloud knows neither. Long-lived keys need no tokens.',
  source:
    'openshift/cloud-credential-operator pkg/cmd/provisioning; openshift/cluster-kube-apiserver-operator pkg/cmd/render/render.go',
  effect: {
    outcome: 'late',
    consequence: 'the cloud rejects every token, so the operators that need it never become available.',
  },
  help: "Copy all of ccoctl's output into the install directory: its tls/ folder, and every file in its manifests/.",
  examples: () => ({
    failing: sourceInstall('credentialsMode: Manual', SECRET_AND_ISSUER),
    passing: sourceInstall('credentialsMode: Manual', { ...SECRET_AND_ISSUER, [SIGNING_KEY]: pem('RSA PRIVATE KEY') }),
  }),
  check: onCluster('install', (cluster, report) => {
    if (!cluster.installConfig || !hasManualCredentials(cluster.installConfig) || cluster.agentConfig) return;
    const [user] = resourcesOf(cluster, 'Secret').flatMap((at) => {
      const path = at.namespace?.startsWith('openshift-') && tokenPathOf(at);
      return path ? { at, path } : [];
    });
    const lacks = [
      ...(hasSigningKey(cluster) ? [] : [`${SIGNING_KEY} is missing`]),
      ...(hasIssuer(cluster) ? [] : ['no Authentication named cluster sets spec.serviceAccountIssuer']),
    ];
    if (user && lacks.length > 0)
      report({
        ...user,
        part: 'key',
        message: `This Secret signs in to the cloud with a token, but ${listed(lacks)}.`,
      });
  }),
});
