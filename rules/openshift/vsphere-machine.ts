import { allOf, longest, matching } from '../../src/rule-api/formats.ts';
import { all, int32, int64, list, open, text } from '../../src/rule-api/go-types.ts';
import { atMostItems, defineRule, needAll, pluck, quote } from '../../src/rule-api/index.ts';
import { contrast, machine } from './support/examples.ts';
import { mustText, needText } from './support/fields.ts';
import { checkSecrets, onProviderSpec, SECRETS } from './support/machines.ts';
import { MACHINE_WEBHOOK, MACHINE_WEBHOOKS } from './support/presets.ts';

const SPEC = open({
  ...SECRETS,
  ...all(int64, 'numCPUs numCoresPerSocket memoryMiB diskGiB'),
  template: text,
  tagIDs: list(text),
  workspace: open(all(text, 'server datacenter datastore folder resourcePool vmGroup')),
  network: open({ devices: list(open({ networkName: text, ...all(list(text), 'ipAddrs nameservers') })) }),
  dataDisks: list(open({ sizeGiB: int32, ...all(text, 'name provisioningMode') })),
});

const TAG = matching(
  /^urn:vmomi:InventoryServiceTag:[\da-fA-F-]{36}:[^:]+$/,
  'have the form urn:vmomi:InventoryServiceTag:UUID:GLOBAL',
);

const DISK_NAME = allOf(
  longest(80),
  matching(
    /^[a-z\d](?:[-\w]*[a-z\d])?$/i,
    'have only letters, digits, "-" and "_", and start and end with a letter or digit',
  ),
);

const MOST_ITEMS = { tagIDs: 10, 'network.devices': 10, dataDisks: 29 };

export const vsphereMachine = defineRule(MACHINE_WEBHOOK, {
  id: 'openshift/vsphere-machine',
  summary: 'The providerSpec of a machine on vSphere is refused.',
  why: 'No schema describes a providerSpec. It needs a template, a server and a network, and a folder has to be a whole path.',
  source: MACHINE_WEBHOOKS,
  help: 'Correct the field.',
  examples: () =>
    contrast(
      (folder) =>
        machine(
          'VSphereMachineProviderSpec',
          `template: rhcos, network: {devices: [{networkName: lan}]}, workspace: {server: vc, datacenter: dc, folder: ${folder}}`,
        ),
      'demo',
      '/dc/vm/demo',
    ),
  check: onProviderSpec('VSphereMachineProviderSpec', SPEC, (spec) => {
    const [workspace, devices] = [spec.get('workspace'), spec.get('network.devices')];
    const [folder, datacenter] = [workspace.get('folder'), workspace.get('datacenter')];
    const root = `/${datacenter.text}/vm/`;
    needAll(
      [spec.get('template'), workspace.get('server'), devices, ...pluck(devices.items, 'networkName')],
      'a virtual machine needs it',
    );
    mustText(folder, (path) => (path.startsWith(root) ? undefined : `start with ${quote(root)}`), {
      given: datacenter,
    });
    mustText(workspace.get('vmGroup'), longest(80));
    for (const [keys, most] of Object.entries(MOST_ITEMS))
      atMostItems(spec.get(keys).holding(spec.get(keys).items), most);
    for (const tag of spec.get('tagIDs').items) needText(tag, TAG);
    for (const disk of spec.get('dataDisks').items) {
      needText(disk.get('name'), DISK_NAME);
      disk.get('sizeGiB').mustBeWithin(1, 16_384);
      disk.get('provisioningMode').mustBeOneOf(['Thin', 'Thick', 'EagerlyZeroed']);
    }
    checkSecrets(spec);
  }),
});
