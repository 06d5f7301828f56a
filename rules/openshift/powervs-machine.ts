import { NOT_NEGATIVE } from '../../src/rule-api/formats.ts';
import { all, int32, intOrString, open, text } from '../../src/rule-api/go-types.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { contrast, machine } from './support/examples.ts';
import { at, mustNumber, needOneOf } from './support/fields.ts';
import { checkSecrets, onProviderSpec, SECRETS } from './support/machines.ts';
import { MACHINE_WEBHOOK, MACHINE_WEBHOOKS } from './support/presets.ts';

const RESOURCE = open(all(text, 'type id name regex'));

const SPEC = open({
  ...SECRETS,
  ...all(RESOURCE, 'serviceInstance image network'),
  ...all(text, 'keyPairName systemType processorType'),
  processors: intOrString,
  memoryGiB: int32,
});

export const powerVsMachine = defineRule(MACHINE_WEBHOOK, {
  id: 'openshift/powervs-machine',
  summary: 'The providerSpec of a machine on Power VS is refused.',
  why: 'No schema describes a providerSpec. It needs a key pair, and a workspace, image and network by ID or name. Only the network can be a pattern.',
  source: MACHINE_WEBHOOKS,
  help: 'Correct the field.',
  examples: () =>
    contrast(
      (type) =>
        machine(
          'PowerVSMachineProviderConfig',
          `keyPairName: key, serviceInstance: {type: ID, id: a}, network: {type: RegEx, regex: lan}, image: {type: ${type}, name: rhcos}`,
        ),
      'ID',
      'Name',
    ),
  check: onProviderSpec('PowerVSMachineProviderConfig', SPEC, (spec) => {
    spec.get('keyPairName').need();
    for (const resource of at(spec, 'serviceInstance', 'image', 'network')) {
      const [type, types] = [resource.get('type'), ['ID', 'Name', ...(resource.name === 'network' ? ['RegEx'] : [])]];
      needOneOf(type, types);
      if (types.includes(type.text)) resource.get(type.text.toLowerCase()).need(`the type is ${type.text}`);
    }
    mustNumber(spec.get('memoryGiB'), NOT_NEGATIVE);
    checkSecrets(spec);
  }),
});
