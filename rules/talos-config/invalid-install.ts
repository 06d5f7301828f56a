import { defineRule, pluck, repeatsAmong, whereKnown } from '../../src/rule-api/index.ts';
import { onMainValidation, patchedWith, TALOS_REFUSES, V1ALPHA1_SOURCE } from '../../src/rule-api/talos.ts';

export const invalidInstall = defineRule({
  id: 'talos-config/invalid-install',
  severity: 'error',
  summary: 'The config does not say how to install Talos on a disk.',
  why: 'On bare metal Talos needs a disk or a selector. Kernel arguments cannot be added while the command line comes from the image, as it does in configs generated for 1.12.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Set machine.install.disk or diskSelector.',
  examples: () =>
    patchedWith(
      (value) => `machine: {install: {extraKernelArgs: [quiet], grubUseUKICmdline: ${value}}}`,
      'true',
      'false',
    ),
  check: onMainValidation(({ machine, source }) => {
    const install = machine.get('install');
    const [selector, args, given] = [
      install.get('diskSelector'),
      install.get('extraKernelArgs'),
      install.get('grubUseUKICmdline'),
    ];
    if (whereKnown(() => args.isSet && given.isTrue))
      args.refuse('cannot be used while grubUseUKICmdline is true', {
        given,
        help: 'Set grubUseUKICmdline to false, or build the arguments into the image.',
      });
    selector.get('type').mustBeOneOf(['ssd', 'hdd', 'nvme', 'sd']);
    selector.get('name').ifSet?.refuse('is no longer supported', { help: 'Select by model, serial, wwid or size.' });
    for (const [image, first] of repeatsAmong(pluck(install.get('extensions').knownItems, 'image')))
      image.refuse('names an extension a second time', { given: first, help: 'Remove one.' });
    // Under Cluster API the machine may be in a cloud, or get its disk from a Server that is not listed.
    if (source === 'file' && !selector.exists && !install.get('disk').isSet)
      (install.exists ? install.get('disk') : install).refuse('is missing, and bare metal needs a disk to install to');
  }),
});
