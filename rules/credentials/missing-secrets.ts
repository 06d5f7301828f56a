import { sourceInstall } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  counted,
  defineRule,
  fieldAt,
  hasUnreadParts,
  listed,
  onCluster,
  type Severity,
} from '../../src/rule-api/index.ts';
import { type Component, missingComponentSecrets, provisioningOf, workerCounts } from '../../src/rule-api/views.ts';

/** What goes without each Secret, and how sure it is that the install then fails. */
const LOSSES: Readonly<Record<Component, readonly [loss: string, severity: Severity]>> = {
  'machine-api': ['the machine API cannot reach the cloud', 'error'],
  'cloud-controller-manager': ['nodes stay uninitialised', 'warning'],
  'ingress-operator': ['the router gets no DNS record', 'error'],
  'image-registry': ['the registry gets no storage', 'error'],
  'cluster-csi-drivers': ['the storage driver does not start', 'error'],
  'cloud-network-config-controller': ['the network operator does not finish', 'error'],
  'cloud-credential-operator': ['the credential operator cannot check permissions', 'note'],
};

/** Only a generated directory is complete: to any other, ccoctl may still add the Secrets. */
function severityOf(cluster: Cluster, components: readonly Component[]): Severity {
  const severities = components.map((component) => LOSSES[component][1]);
  if (severities.includes('error') && cluster.layout === 'generated' && !hasUnreadParts(cluster)) return 'error';
  return severities.every((severity) => severity === 'note') ? 'note' : 'warning';
}

export const missingSecrets = defineRule({
  id: 'credentials/missing-secrets',
  severity: 'error',
  summary: "Credentials are manual, but the components' Secrets are not among the manifests.",
  why: 'The installer never looks for these Secrets. Without the one for the machine API no worker is created, which surfaces much later as a router that cannot tolerate the master taint.',
  source: "openshift/installer pkg/asset/manifests/openshift.go; each operator's CredentialsRequest",
  effect: {
    outcome: 'late',
    consequence: 'the operators that need these Secrets never become available, and the install times out.',
  },
  help: "Run ccoctl on the release's CredentialsRequests, and copy the Secrets that it writes into manifests/.",
  examples: () => ({
    failing: sourceInstall('credentialsMode: Manual'),
    passing: sourceInstall('credentialsMode: Mint'),
  }),
  check: onCluster('install', (cluster, report) => {
    const { installConfig: config } = cluster;
    const missing = missingComponentSecrets(cluster);
    if (!config?.platform || missing.length === 0) return;
    const components = [...new Set(missing.map(({ component }) => component))];
    const lostWorkers =
      components.includes('machine-api') && provisioningOf(cluster) !== 'user'
        ? (workerCounts(cluster) ?? []).filter(({ value }) => value > 0)
        : [];
    const losses = components.map((component) =>
      component === 'machine-api' && lostWorkers.length > 0 ? 'no worker will be created' : LOSSES[component][0],
    );
    const written = !config.isDefault(['credentialsMode']);
    const cause = written ? 'credentialsMode is Manual' : `Credentials on ${config.platform} are always manual`;
    const names = missing.map(({ namespace, name }) => `${namespace}/${name}`);
    const message = `${cause}, but no manifest supplies ${counted(names.length, 'Secret')}: ${listed(names)}. So ${listed(losses)}.`;
    fieldAt(report, config, ...(written ? ['credentialsMode'] : ['platform', config.platform])).report(message, {
      part: written ? undefined : 'key',
      severity: severityOf(cluster, components),
      related: lostWorkers.map(({ at, path }) => ({ at, path, message: 'These workers will not be created.' })),
    });
  }),
});
