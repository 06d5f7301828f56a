import { checkEach, defineRule, listed, pluck, whereKnown } from '../../src/rule-api/index.ts';
import { activeInterfacesOf, isWorker, onValidation, patchedWith, V1ALPHA1_SOURCE } from '../../src/rule-api/talos.ts';

export const discouraged = defineRule({
  id: 'talos-config/discouraged',
  severity: 'warning',
  summary: 'talosctl validate warns about this.',
  why: 'The config is taken, unless it is validated with --strict.',
  source: V1ALPHA1_SOURCE,
  effect: { outcome: 'silent', consequence: 'the config is taken, with a warning that is easily missed.' },
  help: 'Use the newer form.',
  examples: () =>
    patchedWith(
      (value) => `machine: {install: {${value}}}`,
      'extensions: [{image: example.com/gvisor}]',
      'wipe: false',
    ),
  check: onValidation((config) => {
    const { machine } = config;
    const type = machine.get('type');
    if (whereKnown(() => isWorker(config) && type.text !== 'worker'))
      type.refuse(type.isSet ? 'is join, the old name of worker' : 'is missing, so this is a worker', {
        help: 'Set it to worker or controlplane.',
      });
    const extensions = machine.get('install.extensions');
    extensions.ifSet?.refuse('is deprecated', { help: 'Build the extensions into the installer image.' });
    for (const cidr of pluck(activeInterfacesOf(config), 'cidr'))
      cidr.ifSet?.refuse('is deprecated', { help: 'List it under addresses.' });
    const lacpBonds = config.documents('BondConfig').filter((one) => one.get('bondMode').text === '802.3ad');
    checkEach(lacpBonds, (bond) => {
      const missing = ['miimon', 'updelay', 'downdelay'].filter((key) => !bond.get(key).exists);
      if (missing.length > 0)
        bond.get('bondMode').refuse(`is 802.3ad, with no ${listed(missing, 'or')}`, {
          help: 'Set them, so that a failed link is noticed.',
        });
    });
  }),
});
