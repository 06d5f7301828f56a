import { object } from '../../src/rule-api/examples.ts';
import { parseCidr } from '../../src/rule-api/formats.ts';
import {
  type Check,
  type Cluster,
  defineRule,
  type Example,
  onKind,
  type Resource,
  relatedTo,
  unique,
} from '../../src/rule-api/index.ts';
import { INSTALLER } from '../../src/rule-api/install-config.ts';
import { isIn } from '../../src/rule-api/values.ts';
import { CLUSTER_MANIFESTS, resourcesOf } from '../../src/rule-api/views.ts';
import { checkColons, checkInterfaceNames, checkSubnets, LIMITS_SUBNETS, WANTS_COLONS } from './support/limits.ts';

const PLATFORMS = ['BareMetal', 'VSphere', 'Nutanix', 'None', 'External'];

/** The installer opens each by its name. Anywhere else, these kinds are for a hub. */
const isFile = ({ file }: Resource, name: string): boolean =>
  file.source.path.replaceAll('\\', '/').endsWith(`/${CLUSTER_MANIFESTS}/${name}`);

const inFile = (name: string, kind: string, visit: (at: Resource, cluster: Cluster) => void): Check =>
  onKind(kind, (at, cluster) => {
    if (isFile(at, name)) visit(at, cluster);
  });

function checkClusterInstall(at: Resource, { release }: Cluster): void {
  const platform = at.get('spec.platformType');
  const networking = at.get('spec.networking');
  if (!PLATFORMS.some((name) => name.toLowerCase() === platform.text)) platform.mustBeOneOf(PLATFORMS);
  const userManaged = networking.get('userManagedNetworking');
  if (/^(?:none|external)$/i.test(platform.text) && userManaged.value === false)
    userManaged.refuseValue(`platform ${platform.text} has no virtual IPs`, { given: platform });
  if (!isIn(release, LIMITS_SUBNETS) || !['', 'OVNKubernetes'].includes(networking.get('networkType').text)) return;
  const counts = at.get('spec.provisionRequirements');
  const hosts = counts.get('controlPlaneAgents').number + counts.get('workerAgents').number;
  for (const entry of networking.get('clusterNetwork').items) {
    const network = parseCidr(entry.get('cidr').text);
    if (network) checkSubnets(entry.get('hostPrefix'), network, hosts);
    else entry.get('cidr').refuseValue('it must be a CIDR');
  }
}

function checkNetworkConfig(at: Resource, cluster: Cluster): void {
  const interfaces = at.get('spec.interfaces').items;
  const macs = interfaces.map((link) => link.get('macAddress'));
  checkInterfaceNames(interfaces.map((link) => link.get('name')));
  unique(macs);
  if (isIn(cluster.release, WANTS_COLONS)) for (const mac of macs) checkColons(mac);
  const infraEnv = resourcesOf(cluster, 'InfraEnv.agent-install.openshift.io').find((each) =>
    isFile(each, 'infraenv.yaml'),
  );
  if (!infraEnv) return;
  const [labels, wanted] = [at.get('metadata.labels'), infraEnv.get('spec.nmStateConfigLabelSelector.matchLabels')];
  if ([...labels.entries, ...wanted.entries].some(({ name }) => labels.entry(name).value !== wanted.entry(name).value))
    labels.refuse('must be exactly those that the InfraEnv selects', relatedTo(wanted, 'It selects these.'));
}

const onPlatformType = (type: string): Example => ({
  files: {
    [`${CLUSTER_MANIFESTS}/agent-cluster-install.yaml`]: object(
      'extensions.hive.openshift.io/v1beta1',
      'AgentClusterInstall',
      'name: demo',
      `spec: {platformType: ${type}}`,
    ),
  },
});

export const badClusterManifest = defineRule(INSTALLER, {
  id: 'agent/bad-cluster-manifest',
  summary: 'A file in cluster-manifests/ has a platform, network, interface or label that is refused.',
  why: 'The image can be built from this folder alone, and the installer checks it again as it reads it.',
  source: 'openshift/installer pkg/asset/agent/manifests/{agent,agentclusterinstall,nmstateconfig}.go',
  help: 'Correct the value.',
  examples: () => ({ failing: onPlatformType('AWS'), passing: onPlatformType('None') }),
  check: [
    inFile('agent-cluster-install.yaml', 'AgentClusterInstall.extensions.hive.openshift.io', checkClusterInstall),
    inFile('nmstateconfig.yaml', 'NMStateConfig.agent-install.openshift.io', checkNetworkConfig),
  ],
});
