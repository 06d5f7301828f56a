import { notMatching } from '../../src/rule-api/formats.ts';
import { all, bool, dictionary, int32, int64, list, open, text } from '../../src/rule-api/go-types.ts';
import { atMostItems, defineRule, type Field, listed, needAll, pluck, quote } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { contrast, machine } from './support/examples.ts';
import { at, needOneOf, needText } from './support/fields.ts';
import { checkSecrets, onProviderSpec, SECRETS, SWITCH } from './support/machines.ts';
import { MACHINE_WEBHOOK, MACHINE_WEBHOOKS } from './support/presets.ts';

const SHIELDS = ['secureBoot', 'integrityMonitoring', 'virtualizedTrustedPlatformModule'];

const SPEC = open({
  ...SECRETS,
  ...all(text, 'region zone machineType onHostMaintenance restartPolicy provisioningModel confidentialCompute'),
  ...all(bool, 'preemptible canIPForward deletionProtection'),
  tags: list(text),
  labels: dictionary,
  disks: list(open({ sizeGb: int64, ...all(text, 'type image'), ...all(bool, 'boot autoDelete') })),
  networkInterfaces: list(open({ ...all(text, 'network subnetwork'), publicIP: bool })),
  serviceAccounts: list(open({ email: text, scopes: list(text) })),
  gpus: list(open({ type: text, count: int32 })),
  shieldedInstanceConfig: open(all(text, SHIELDS.join(' '))),
});

const SEV = ['n2d', 'c2d', 'c3d'];

/** The machine series of each kind of confidential computing. */
const CONFIDENTIAL: Readonly<Record<string, readonly string[]>> = {
  Enabled: SEV,
  AMDEncryptedVirtualization: SEV,
  AMDEncryptedVirtualizationNestedPaging: ['n2d'],
  IntelTrustedDomainExtensions: ['c3'],
};

function checkHardware(spec: Field): void {
  const [type, maintenance, gpus] = [spec.get('machineType'), spec.get('onHostMaintenance'), spec.get('gpus')];
  const [confidential, series = ''] = [spec.get('confidentialCompute'), type.text.split('-')[0]];
  const allowed = own(CONFIDENTIAL, confidential.text);
  confidential.mustBeOneOf(['Disabled', ...Object.keys(CONFIDENTIAL)]);
  if (allowed && !allowed.includes(series))
    type.refuseValue(`${confidential.text} needs the series ${listed(allowed, 'or')}`);
  if (allowed) needOneOf(maintenance, ['Terminate']);
  else if (gpus.isSet || series === 'a2') maintenance.mustBeOneOf(['Terminate'], 'for a machine with GPUs');
  else maintenance.mustBeOneOf(['Migrate', 'Terminate']);
  if (series === 'a2') gpus.forbid('for an A2 machine, which has its own');
  atMostItems(gpus.holding(gpus.items), 1);
  for (const gpu of pluck(gpus.items, 'type'))
    needText(gpu, notMatching(/^nvidia-tesla-a100$/, 'be left to an A2 machine type'));
}

function checkShields(config: Field): void {
  for (const shield of at(config, ...SHIELDS)) shield.mustBeOneOf(SWITCH);
  if (
    config.get('virtualizedTrustedPlatformModule').text === 'Disabled' &&
    config.get('integrityMonitoring').text !== 'Disabled'
  )
    config.get('integrityMonitoring').refuseValue('it has to be Disabled where the trusted platform module is');
}

export const gcpMachine = defineRule(MACHINE_WEBHOOK, {
  id: 'openshift/gcp-machine',
  summary: 'The providerSpec of a machine on Google Cloud is refused.',
  why: 'No schema describes a providerSpec. The webhook fills in the machine type, a disk, an interface and the Secrets, but not the zone.',
  source: MACHINE_WEBHOOKS,
  help: 'Correct the field.',
  examples: () =>
    contrast(
      (zone) => machine('GCPMachineProviderSpec', `region: us-east1, zone: ${zone}`),
      'us-west1-a',
      'us-east1-b',
    ),
  check: onProviderSpec('GCPMachineProviderSpec', SPEC, (spec) => {
    const [region, accounts, model] = [spec.get('region'), spec.get('serviceAccounts'), spec.get('provisioningModel')];
    region.need();
    spec
      .get('zone')
      .expect((zone) => zone.startsWith(region.text), `lie in the region ${quote(region.text)}`, { given: region });
    spec.get('restartPolicy').mustBeOneOf(['Always', 'Never']);
    if (spec.get('preemptible').isTrue) model.forbid('together with preemptible');
    else model.mustBeOneOf(['Spot']);
    for (const card of spec.get('networkInterfaces').items)
      needAll(at(card, 'network', 'subnetwork'), 'each interface needs it');
    for (const disk of spec.get('disks').items) {
      if (disk.get('sizeGb').number !== 0) disk.get('sizeGb').mustBeWithin(16, 65_536);
      disk.get('type').mustBeOneOf(['pd-standard', 'pd-ssd', 'pd-balanced', 'hyperdisk-balanced']);
    }
    atMostItems(accounts.holding(accounts.items), 1);
    for (const account of accounts.items) needAll(at(account, 'email', 'scopes'), 'a service account needs it');
    checkSecrets(spec);
    checkHardware(spec);
    checkShields(spec.get('shieldedInstanceConfig'));
  }),
});
