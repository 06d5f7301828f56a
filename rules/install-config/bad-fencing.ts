import { atTopLevel, TECH_PREVIEW } from '../../src/rule-api/examples.ts';
import { isUnicastMac, UNICAST_MAC } from '../../src/rule-api/formats.ts';
import {
  checkEach,
  counted,
  defineRule,
  forbidAll,
  isSet,
  pluck,
  unique,
  whereKnown,
} from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const REDFISH_ONLY: ReleaseRange = { from: '4.22' };
const BY_MAC_TOO: ReleaseRange = { from: '4.23' };

const credential = (name: string): string =>
  `{hostName: ${name}, address: 'redfish+https://${name}/redfish/v1/Systems/1', username: admin, password: example}`;
const fenced = (replicas: number): string =>
  `controlPlane: {replicas: ${replicas}, fencing: {credentials: [${credential('a')}, ${credential('b')}]}}`;

export const badFencing = defineRule(INSTALLER, {
  id: 'install-config/bad-fencing',
  summary: 'Fencing is where it cannot be used, or its credentials repeat or name no node.',
  why: 'It is for a control plane of exactly two nodes, on bare metal, none or external.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Give each of two control-plane nodes its own host name and Redfish address, or remove fencing.',
  examples: () => atTopLevel(fenced(3), fenced(2), 'none', { top: TECH_PREVIEW }),
  check: onInstallConfig(({ controlPlane, compute, arbiter, platform }, { release }) => {
    const { replicas, fencing } = controlPlane.fields;
    whereKnown(() => forbidAll(pluck(compute.items, 'fencing'), 'only the control plane is fenced'));
    const credentials = fencing.get('credentials').items;
    whereKnown(() => {
      if (![platform.get('baremetal'), platform.get('none'), platform.get('external')].some(isSet))
        fencing.forbid('only baremetal, none and external have fencing');
      else if (credentials.length > 0 && replicas.number !== 2 && !arbiter.isSet)
        fencing.forbid(`the control plane has ${counted(replicas.number, 'replica')}, not 2`);
    });
    checkEach(credentials, ({ fields: { hostName, macAddress } }) => {
      if (!macAddress.isSet) hostName.need(isIn(release, BY_MAC_TOO) ? 'there is no macAddress either' : undefined);
      else macAddress.expect(isUnicastMac, UNICAST_MAC);
    });
    unique(pluck(credentials, 'hostName'));
    unique(pluck(credentials, 'macAddress'));
    unique(pluck(credentials, 'address'));
    if (isIn(release, REDFISH_ONLY))
      checkEach(credentials, ({ fields: { address } }) => {
        if (!address.text.includes('redfish')) address.refuse('is not a Redfish address');
      });
  }),
});
