import type { Rule } from '../../src/core/rule.ts';
import { listed } from '../../src/core/wording.ts';
import { patchedWith } from './examples.ts';
import { TALOS_REFUSES, V1ALPHA1_SOURCE, validatingMain } from './verdicts.ts';

const ROLES = ['os:admin', 'os:operator', 'os:reader', 'os:etcd:backup', 'os:impersonator'];

/** Talos lets underscores pass. */
const isDnsName = (name: string): boolean =>
  name.replaceAll('.', '').length <= 255 && /^\w[\w-]{0,62}(?:\.\w[\w-]{0,62})*[._]?$/.test(name);

export const invalidSetting: Rule = {
  id: 'talos-config/invalid-setting',
  severity: 'error',
  summary: 'A setting has a value that Talos does not take.',
  why: 'These keys decode from any text, and are held to their values only when the config is validated.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Use one of the values that the message names.',
  examples: patchedWith((value) => `machine: {type: ${value}}`, 'master', 'controlplane'),
  check: validatingMain(({ main, machine, cluster }, { refuse, demand, allow, allowOneOf }) => {
    allowOneOf(machine.at('type'), ['controlplane', 'worker', 'init', 'join']);
    allow(cluster.at('network.dnsDomain'), isDnsName, 'a DNS name');
    allow(machine.at('features.nodeAddressSortAlgorithm'), (text) => /^v[12]$/i.test(text), 'v1 or v2');
    const access = machine.at('features.kubernetesTalosAPIAccess');
    for (const role of access.at('enabled').isTrue ? access.at('allowedRoles').items : [])
      demand(role, (text) => ROLES.includes(text), listed(ROLES, 'or'));
    const persist = main.at('persist');
    if (persist.exists && !persist.isTrue) refuse(persist, 'cannot be false', { help: 'Remove it.' });
  }),
};
