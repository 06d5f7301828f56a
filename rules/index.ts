import type { Family, Trait } from '../src/rule-api/index.ts';

const family = (name: string, about: string, load: Family['load'], ...needs: Trait[]): Family => ({
  name,
  about,
  needs,
  load,
});

export const FAMILIES: readonly Family[] = [
  family('yaml', 'Files that Kubernetes cannot read', () => import('./yaml/index.ts'), 'anything'),
  family('render', 'Kustomizations and charts that do not render', () => import('./render/index.ts'), 'build'),
  family('schema', 'Objects that do not fit their schema', () => import('./schema/index.ts'), 'anything'),
  family('api', "The API server's hand-written checks", () => import('./api/index.ts'), 'objects'),
  family(
    'install-config',
    "The installer's own checks",
    () => import('./install-config/index.ts'),
    'written-install-config',
  ),
  family('agent', 'Agent-based installs', () => import('./agent/index.ts'), 'agent-config'),
  family(
    'bootstrap',
    'Files that bootstrap loses or never creates',
    () => import('./bootstrap/index.ts'),
    'install',
    'monitoring-config',
  ),
  family('network', 'Networks that are accepted but do not work', () => import('./network/index.ts'), 'install'),
  family('service', 'Fixed node ports', () => import('./service/index.ts'), 'Service'),
  family('probe', 'Probes that kill a healthy container', () => import('./probe/index.ts'), 'pods'),
  family('scheduling', 'Pods that no node will take', () => import('./scheduling/index.ts'), 'install', 'pods'),
  family('credentials', 'Cloud credentials that nobody supplies', () => import('./credentials/index.ts'), 'install'),
  family(
    'machine-config',
    'MachineConfigs that cannot be rendered or applied',
    () => import('./machine-config/index.ts'),
    '*.machineconfiguration.openshift.io',
  ),
  family('olm', 'Operators that never install', () => import('./olm/index.ts'), '*.operators.coreos.com'),
  family(
    'admission',
    'Webhooks and constraints that keep pods out',
    () => import('./admission/index.ts'),
    'install',
    'pods',
    '*.performance.openshift.io',
  ),
  family('talos-config', 'What talosctl validate refuses', () => import('./talos-config/index.ts'), 'talos'),
  family('talos', 'Talos and Cluster API set-ups that stall', () => import('./talos/index.ts'), 'talos'),
  family('ibm', 'IBM Cloud clusters that Terraform uses too early', () => import('./ibm/index.ts'), 'terraform'),
  family('suppression', 'Suppression comments that do nothing', () => import('./suppression/index.ts'), 'suppressions'),
];
