import { isInstall } from '../src/cluster/cluster.ts';
import type { Family, Rule } from './rule.ts';

const always = (): boolean => true;

export const FAMILIES: readonly Family[] = [
  { name: 'yaml', about: 'Files that Kubernetes cannot read', concerns: always, load: () => import('./yaml/index.ts') },
  {
    name: 'schema',
    about: 'Objects that do not fit their schema',
    concerns: always,
    load: () => import('./schema/index.ts'),
  },
  {
    name: 'api',
    about: "The API server's hand-written checks",
    concerns: always,
    load: () => import('./api/index.ts'),
  },
  { name: 'service', about: 'Fixed node ports', concerns: always, load: () => import('./service/index.ts') },
  {
    name: 'probe',
    about: 'Probes that kill a healthy container',
    concerns: always,
    load: () => import('./probe/index.ts'),
  },
  {
    name: 'scheduling',
    about: 'Pods that no node will take',
    concerns: isInstall,
    load: () => import('./scheduling/index.ts'),
  },
  {
    name: 'credentials',
    about: 'Cloud credentials that nobody supplies',
    concerns: isInstall,
    load: () => import('./credentials/index.ts'),
  },
];

export async function allRules(): Promise<Rule[]> {
  const families = await Promise.all(FAMILIES.map((family) => family.load()));
  return families.flatMap(({ rules }) => rules);
}
