import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { counted } from '../../src/core/wording.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel, TECH_PREVIEW } from './examples.ts';
import { isGiven } from './judge.ts';

const REDFISH_ONLY: ReleaseRange = { from: '4.22' };

const credential = (name: string): string =>
  `{hostName: ${name}, address: 'redfish+https://${name}/redfish/v1/Systems/1', username: admin, password: example}`;
const fenced = (replicas: number): string =>
  `controlPlane: {replicas: ${replicas}, fencing: {credentials: [${credential('a')}, ${credential('b')}]}}`;

export const badFencing: Rule = refusal({
  id: 'install-config/bad-fencing',
  summary: 'Fencing is where it cannot be used, or its credentials repeat.',
  why: 'It is for a control plane of exactly two nodes, on bare metal, none or external.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Give each of two control-plane nodes its own host name and Redfish address, or remove fencing.',
  examples: atTopLevel(fenced(3), fenced(2), 'none', { top: TECH_PREVIEW }),
  check({ controlPlane, compute, arbiter, platform }, { forbids, distinct, fault }, { release }) {
    const { replicas, fencing } = controlPlane;
    forbids(
      compute.items.map((pool) => pool.fencing),
      'only the control plane is fenced',
    );
    const credentials = fencing.credentials.items;
    if (![platform.baremetal, platform.none, platform.external].some(isGiven))
      forbids([fencing], 'only baremetal, none and external have fencing');
    else if (credentials.length > 0 && replicas.value !== 2 && !arbiter.isSet)
      forbids([fencing], `the control plane has ${counted(replicas.value, 'replica')}, not 2`);
    distinct(credentials.map(({ hostName }) => hostName));
    distinct(credentials.map(({ address }) => address));
    if (isIn(release, REDFISH_ONLY))
      for (const { address } of credentials)
        if (!address.value.includes('redfish')) fault(address, 'is not a Redfish address');
  },
});
