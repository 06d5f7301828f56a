import { configMap, object, sourceInstall } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, hasUnreadParts, onCluster, quote } from '../../src/rule-api/index.ts';
import { pathsThrough, stringAt } from '../../src/rule-api/values.ts';
import { installResources, nameOf } from '../../src/rule-api/views.ts';

const CONFIG = 'openshift-config';

type Reference = readonly [field: string, kind: 'Secret' | 'ConfigMap', namespace: string];

/** Below `spec`, by the kind that holds them. */
const REFERENCES = new Map<string, readonly Reference[]>([
  [
    'APIServer.config.openshift.io',
    [
      ['clientCA', 'ConfigMap', CONFIG],
      ['servingCerts.namedCertificates.*.servingCertificate', 'Secret', CONFIG],
    ],
  ],
  ['Image.config.openshift.io', [['additionalTrustedCA', 'ConfigMap', CONFIG]]],
  ['IngressController.operator.openshift.io', [['defaultCertificate', 'Secret', 'openshift-ingress']]],
  [
    'OAuth.config.openshift.io',
    [
      ['identityProviders.*.htpasswd.fileData', 'Secret', CONFIG],
      ['identityProviders.*.ldap.bindPassword', 'Secret', CONFIG],
      ...['github', 'gitlab', 'google', 'openID'].map(
        (type): Reference => [`identityProviders.*.${type}.clientSecret`, 'Secret', CONFIG],
      ),
      ...['github', 'gitlab', 'ldap', 'openID'].map(
        (type): Reference => [`identityProviders.*.${type}.ca`, 'ConfigMap', CONFIG],
      ),
    ],
  ],
  ['Proxy.config.openshift.io', [['trustedCA', 'ConfigMap', CONFIG]]],
]);

const trusting = (name: string): Example =>
  sourceInstall('', {
    'manifests/image.yaml': object(
      'config.openshift.io/v1',
      'Image',
      'name: cluster',
      `spec: {additionalTrustedCA: {name: ${name}}}`,
    ),
    'manifests/ca.yaml': configMap(`name: registry-ca, namespace: ${CONFIG}`),
  });

export const missingReference = defineRule({
  id: 'bootstrap/missing-reference',
  severity: 'warning',
  summary: "The cluster's configuration names a Secret or ConfigMap that no manifest creates.",
  why: 'The API server does not look the name up. The operator that reads it waits, and the install with it.',
  source: 'openshift/api config/v1, operator/v1/types_ingress.go',
  effect: { outcome: 'late', consequence: 'bootstrap completes, but the operator that reads it stays degraded.' },
  help: 'Add it to the manifests, or set this field after the install.',
  examples: () => ({ failing: trusting('mirror-ca'), passing: trusting('registry-ca') }),
  check: onCluster('install', (cluster) => {
    const resources = installResources(cluster);
    const holders = resources.filter((each) => REFERENCES.has(each.groupKind));
    if (holders.length === 0 || hasUnreadParts(cluster)) return;
    const created = new Set(resources.map(({ kind, namespace, name }) => `${kind} ${namespace}/${name}`));
    // The installer writes this ConfigMap from additionalTrustBundle, and cert-manager the Secret of each Certificate.
    if (cluster.layout !== 'generated') created.add(`ConfigMap ${CONFIG}/user-ca-bundle`);
    for (const { namespace, value } of resources.filter(({ kind }) => kind === 'Certificate'))
      created.add(`Secret ${namespace}/${stringAt(value, 'spec', 'secretName')}`);
    for (const at of holders) {
      for (const [field, kind, namespace] of REFERENCES.get(at.groupKind) ?? []) {
        for (const path of pathsThrough(at.value, ['spec', ...field.split('.'), 'name'])) {
          const name = stringAt(at.value, ...path);
          if (!name || created.has(`${kind} ${namespace}/${name}`)) continue;
          if (kind === 'Secret' && cluster.assumptions.provided.secrets(`${namespace}/${name}`)) continue;
          const message = `${nameOf(at)} needs the ${kind} ${quote(name)} in ${namespace}, which no manifest creates.`;
          at.entry(...path).report(message);
        }
      }
    }
  }),
});
