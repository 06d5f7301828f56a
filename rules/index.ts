import type { Family, Rule } from '../src/core/rule.ts';
import { isInstall } from '../src/model/cluster.ts';
import { resourcesOf } from '../src/model/resources.ts';
import { podTemplates } from '../src/model/views/pods.ts';

type Concerns = Family['concerns'];

const always: Concerns = () => true;
const hasObjects: Concerns = ({ resources }) => resources.length > 0;
const hasGroup =
  (name: string): Concerns =>
  ({ resources }) =>
    resources.some(({ group }) => group === name);
const hasServices: Concerns = (cluster) => resourcesOf(cluster, 'Service').length > 0;
const hasPods: Concerns = (cluster) => podTemplates(cluster).length > 0;
const willRunPods: Concerns = (cluster) => isInstall(cluster) || hasPods(cluster);
const meetsAdmission: Concerns = (cluster) => willRunPods(cluster) || hasGroup('performance.openshift.io')(cluster);
// The monitoring config is as strict on a running cluster as during an install.
const meetsBootstrap: Concerns = (cluster) =>
  isInstall(cluster) ||
  cluster.resources.some(({ kind, namespace }) => kind === 'ConfigMap' && namespace?.endsWith('-monitoring'));
const isRendered: Concerns = ({ rendering }) => rendering !== undefined;
const hasInstallConfig: Concerns = ({ installConfig }) => installConfig !== undefined;
const isAgentBased: Concerns = ({ agentConfig }) => agentConfig !== undefined;
const hasTalos: Concerns = ({ talos }) => talos !== undefined;
const hasTerraform: Concerns = ({ terraform }) => terraform !== undefined;

const family = (name: string, about: string, concerns: Concerns, load: Family['load']): Family => ({
  name,
  about,
  concerns,
  load,
});

export const FAMILIES: readonly Family[] = [
  family('yaml', 'Files that Kubernetes cannot read', always, () => import('./yaml/index.ts')),
  family('render', 'Kustomizations and charts that do not render', isRendered, () => import('./render/index.ts')),
  family('schema', 'Objects that do not fit their schema', always, () => import('./schema/index.ts')),
  family('api', "The API server's hand-written checks", hasObjects, () => import('./api/index.ts')),
  family('install-config', "The installer's own checks", hasInstallConfig, () => import('./install-config/index.ts')),
  family('agent', 'Agent-based installs', isAgentBased, () => import('./agent/index.ts')),
  family(
    'bootstrap',
    'Files that bootstrap loses or never creates',
    meetsBootstrap,
    () => import('./bootstrap/index.ts'),
  ),
  family('network', 'Networks that are accepted but do not work', isInstall, () => import('./network/index.ts')),
  family('service', 'Fixed node ports', hasServices, () => import('./service/index.ts')),
  family('probe', 'Probes that kill a healthy container', hasPods, () => import('./probe/index.ts')),
  family('scheduling', 'Pods that no node will take', willRunPods, () => import('./scheduling/index.ts')),
  family('credentials', 'Cloud credentials that nobody supplies', isInstall, () => import('./credentials/index.ts')),
  family(
    'machine-config',
    'MachineConfigs that cannot be rendered or applied',
    hasGroup('machineconfiguration.openshift.io'),
    () => import('./machine-config/index.ts'),
  ),
  family('olm', 'Operators that never install', hasGroup('operators.coreos.com'), () => import('./olm/index.ts')),
  family(
    'admission',
    'Webhooks and constraints that keep pods out',
    meetsAdmission,
    () => import('./admission/index.ts'),
  ),
  family('talos-config', 'What talosctl validate refuses', hasTalos, () => import('./talos-config/index.ts')),
  family('talos', 'Talos and Cluster API set-ups that stall', hasTalos, () => import('./talos/index.ts')),
  family('ibm', 'IBM Cloud clusters that Terraform uses too early', hasTerraform, () => import('./ibm/index.ts')),
  family(
    'suppression',
    'Suppression comments that do nothing',
    () => false,
    () => import('./suppression/index.ts'),
  ),
];

export async function allRules(): Promise<Rule[]> {
  const families = await Promise.all(FAMILIES.map(({ load }) => load()));
  return families.flatMap(({ rules }) => rules);
}

/** A pattern is a rule's id, `family/*` or `*`. */
export const matchesRule = (pattern: string, id: string): boolean =>
  pattern === id || pattern === '*' || pattern === id.replace(/\/.*/, '/*');

/** Loads only the family that the pattern names. */
export async function rulesMatching(pattern: string): Promise<Rule[]> {
  const named = FAMILIES.find(({ name }) => pattern.startsWith(`${name}/`));
  const rules = named ? (await named.load()).rules : await allRules();
  return rules.filter(({ id }) => matchesRule(pattern, id));
}
