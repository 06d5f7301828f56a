import type { Rule } from '../../src/core/rule.ts';
import { listed } from '../../src/core/wording.ts';
import { activeInterfacesOf, isWorker } from '../../src/sources/talos/config/machine-config.ts';
import { patchedWith } from './examples.ts';
import { V1ALPHA1_SOURCE, validating } from './verdicts.ts';

export const discouraged: Rule = {
  id: 'talos-config/discouraged',
  severity: 'warning',
  summary: 'talosctl validate warns about this.',
  why: 'The config is taken, unless it is validated with --strict.',
  source: V1ALPHA1_SOURCE,
  effect: { outcome: 'silent', consequence: 'the config is taken, with a warning that is easily missed.' },
  help: 'Use the newer form.',
  examples: patchedWith(
    (value) => `machine: {install: {${value}}}`,
    'extensions: [{image: example.com/gvisor}]',
    'wipe: false',
  ),
  check: validating((config, { refuse }) => {
    const { machine } = config;
    const type = machine.at('type');
    if (isWorker(config) && type.text !== 'worker')
      refuse(type, type.isSet ? 'is join, the old name of worker' : 'is missing, so this is a worker', {
        help: 'Set it to worker or controlplane.',
      });
    const extensions = machine.at('install.extensions');
    if (extensions.isSet)
      refuse(extensions, 'is deprecated', { help: 'Build the extensions into the installer image.' });
    for (const cidr of activeInterfacesOf(config).map((device) => device.at('cidr')))
      if (cidr.isSet) refuse(cidr, 'is deprecated', { help: 'List it under addresses.' });
    for (const bond of config.documents('BondConfig').filter((one) => one.at('bondMode').text === '802.3ad')) {
      const missing = ['miimon', 'updelay', 'downdelay'].filter((key) => !bond.at(key).exists);
      if (missing.length > 0)
        refuse(bond.at('bondMode'), `is 802.3ad, with no ${listed(missing, 'or')}`, {
          help: 'Set them, so that a failed link is noticed.',
        });
    }
  }),
};
