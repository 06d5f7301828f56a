import type { Rule } from '../../src/core/rule.ts';
import { patchedWith } from './examples.ts';
import { repeatsAmong, TALOS_REFUSES, V1ALPHA1_SOURCE, validatingMain } from './verdicts.ts';

export const invalidInstall: Rule = {
  id: 'talos-config/invalid-install',
  severity: 'error',
  summary: 'The config does not say how to install Talos on a disk.',
  why: 'On bare metal Talos needs a disk or a selector. Kernel arguments cannot be added while the command line comes from the image, as it does in configs generated for 1.12.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Set machine.install.disk or diskSelector.',
  examples: patchedWith(
    (value) => `machine: {install: {extraKernelArgs: [quiet], grubUseUKICmdline: ${value}}}`,
    'true',
    'false',
  ),
  check: validatingMain(({ machine, source }, { refuse, allowOneOf }) => {
    const install = machine.at('install');
    const [selector, args, given] = [
      install.at('diskSelector'),
      install.at('extraKernelArgs'),
      install.at('grubUseUKICmdline'),
    ];
    if (args.isSet && given.isTrue)
      refuse(args, 'cannot be used while grubUseUKICmdline is true', {
        given,
        help: 'Set grubUseUKICmdline to false, or build the arguments into the image.',
      });
    allowOneOf(selector.at('type'), ['ssd', 'hdd', 'nvme', 'sd']);
    if (selector.at('name').isSet)
      refuse(selector.at('name'), 'is no longer supported', { help: 'Select by model, serial, wwid or size.' });
    for (const [image, first] of repeatsAmong(install.at('extensions').items.map((extension) => extension.at('image'))))
      refuse(image, 'names an extension a second time', { given: first, help: 'Remove one.' });
    // Under Cluster API the machine may be in a cloud, or get its disk from a Server that is not listed.
    if (source === 'file' && !selector.exists && !install.at('disk').isSet)
      refuse(install.exists ? install.at('disk') : install, 'is missing, and bare metal needs a disk to install to');
  }),
};
