import { installConfig } from '../../src/rule-api/example-builders/manifests.ts';
import { findingsOf } from './check.ts';

/** Each error and warning of a family as "severity rule outcome", without the family's name. */
export async function verdictsOf(family, input, options = {}) {
  const findings = await findingsOf(`${family}/`, input, options);
  return findings
    .filter(({ severity }) => severity !== 'note')
    .map(({ severity, rule, outcome }) => `${severity} ${rule.slice(family.length + 1)} ${outcome}`);
}

/** The files of a source install directory, with each text as a manifest of its own. */
export const installWith = (texts, fields = '', platform = undefined) => ({
  'install-config.yaml': installConfig(fields, platform),
  ...Object.fromEntries(texts.map((text, index) => [`openshift/extra-${index}.yaml`, text])),
});

export const AGENT_CONFIG = {
  'agent-config.yaml': 'apiVersion: v1beta1\nkind: AgentConfig\nmetadata: {name: demo}\nrendezvousIP: 10.0.0.10\n',
};

export const SINGLE_NODE =
  'controlPlane: {name: master, replicas: 1}\ncompute: [{name: worker, replicas: 0}]\nbootstrapInPlace: {installationDisk: /dev/sda}';

/** A binding of the default service account of a namespace to a ClusterRole. */
export const binding = (
  role,
  namespace = 'default',
  kind = 'ClusterRoleBinding',
) => `apiVersion: rbac.authorization.k8s.io/v1
kind: ${kind}
metadata: {name: grant, namespace: ${namespace}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "${role}"}
subjects: [{kind: ServiceAccount, name: default, namespace: ${namespace}}]
`;
