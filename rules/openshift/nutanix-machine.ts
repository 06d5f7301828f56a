import { longest, NOT_NEGATIVE, parseQuantity } from '../../src/rule-api/formats.ts';
import { all, int32, list, open, quantity, text } from '../../src/rule-api/go-types.ts';
import { atMostItems, defineRule, type Field, unique } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { contrast, machine } from './support/examples.ts';
import { at, mustNumber, needOneOf, needText } from './support/fields.ts';
import { checkSecrets, onProviderSpec, SECRETS } from './support/machines.ts';
import { MACHINE_WEBHOOK, MACHINE_WEBHOOKS } from './support/presets.ts';

const IDENTIFIER = open(all(text, 'type name uuid'));

const SPEC = open({
  ...SECRETS,
  ...all(IDENTIFIER, 'cluster image project'),
  ...all(int32, 'vcpuSockets vcpusPerSocket'),
  ...all(quantity, 'memorySize systemDiskSize'),
  bootType: text,
  subnets: list(IDENTIFIER),
  categories: list(open(all(text, 'key value'))),
  gpus: list(open({ ...all(text, 'type name'), deviceID: int32 })),
  dataDisks: list(
    open({
      diskSize: quantity,
      deviceProperties: open({ ...all(text, 'deviceType adapterType'), deviceIndex: int32 }),
      storageConfig: open({ diskMode: text, storageContainer: IDENTIFIER }),
      dataSource: IDENTIFIER,
    }),
  ),
});

const ADAPTERS: Readonly<Record<string, readonly string[]>> = {
  Disk: ['SCSI', 'IDE', 'PCI', 'SATA', 'SPAPR'],
  CDRom: ['IDE', 'SATA'],
};

/** `keys` has the field that goes with each type. */
function checkIdentifier(
  identifier: Field,
  keys: Readonly<Record<string, string>> = { name: 'name', uuid: 'uuid' },
): void {
  const type = identifier.get('type');
  const key = own(keys, type.text);
  needOneOf(type, Object.keys(keys));
  if (key) identifier.get(key).need(`the type is ${type.text}`);
}

function checkDisk(disk: Field): void {
  const [size, device, storage] = [disk.get('diskSize'), disk.get('deviceProperties'), disk.get('storageConfig')];
  const bytes = parseQuantity(String(size.value ?? 0));
  if (bytes !== undefined && bytes < 2 ** 30) size.refuseValue('a data disk needs at least 1Gi');
  const adapters = own(ADAPTERS, device.get('deviceType').text);
  if (device.exists) needOneOf(device.get('deviceType'), Object.keys(ADAPTERS));
  if (adapters) needOneOf(device.get('adapterType'), adapters);
  mustNumber(device.get('deviceIndex'), NOT_NEGATIVE);
  if (storage.exists) needOneOf(storage.get('diskMode'), ['Standard', 'Flash']);
  if (storage.get('storageContainer').exists) checkIdentifier(storage.get('storageContainer'), { uuid: 'uuid' });
  if (disk.get('dataSource').exists) checkIdentifier(disk.get('dataSource'));
}

export const nutanixMachine = defineRule(MACHINE_WEBHOOK, {
  id: 'openshift/nutanix-machine',
  summary: 'The providerSpec of a machine on Nutanix is refused.',
  why: 'No schema describes a providerSpec. It needs a cluster, an image and a subnet, each by name or by UUID as its type says.',
  source: MACHINE_WEBHOOKS,
  help: 'Correct the field.',
  examples: () =>
    contrast(
      (type) =>
        machine(
          'NutanixMachineProviderConfig',
          `cluster: {type: name, name: a}, subnets: [{type: name, name: lan}], image: {type: ${type}, name: rhcos}`,
        ),
      'uuid',
      'name',
    ),
  check: onProviderSpec('NutanixMachineProviderConfig', SPEC, (spec) => {
    const subnets = spec.get('subnets');
    const project = spec.get('project.type').isSet ? [spec.get('project')] : [];
    for (const identifier of [...at(spec, 'cluster', 'image'), ...project, ...subnets.items])
      checkIdentifier(identifier);
    subnets.need();
    atMostItems(subnets.holding(subnets.items), 32);
    unique(subnets.items.flatMap((subnet) => subnet.entry(subnet.get('type').text)));
    spec.get('bootType').mustBeOneOf(['Legacy', 'UEFI', 'SecureBoot']);
    for (const category of spec.get('categories').items)
      for (const part of at(category, 'key', 'value')) needText(part, longest(64));
    for (const gpu of spec.get('gpus').items) checkIdentifier(gpu, { Name: 'name', DeviceID: 'deviceID' });
    for (const disk of spec.get('dataDisks').items) checkDisk(disk);
    checkSecrets(spec);
  }),
});
