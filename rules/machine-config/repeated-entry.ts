import {
  defineRule,
  type Effect,
  type Field,
  pluck,
  quote,
  relatedTo,
  repeatsAmong,
} from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import { onSpec3 } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { dropinsOf, entriesOf, nodesOf, referencesOf, resourcesIn, storageOf, unitsOf } from './support/entries.ts';
import { ignition } from './support/examples.ts';

const UNITS = '/etc/systemd/system';

function reportClash(later: Field, first: Field, effect?: Effect): void {
  const what = ['source', 'url'].includes(later.name) ? 'this URL' : quote(later.value);
  later.report(`This config defines ${what} twice.`, { effect, ...relatedTo(first, 'The other definition.') });
}

function checkRepeats(entries: readonly Field[], key?: string): void {
  const keyOf = (entry: Field): Field => (key ? entry.get(key) : entry);
  for (const [later, first] of repeatsAmong(entries, (entry) => keyOf(entry).ifSet?.value))
    reportClash(keyOf(later), first);
}

/** The lists of a config, by the field that tells their entries apart. Only options and appended parts may repeat. */
function keyedLists(root: Field): Record<string, Field[][]> {
  const within = (holders: Field[], list: string): Field[][] => holders.map((holder) => entriesOf(holder, list));
  return {
    path: [nodesOf(root)],
    device: [storageOf(root, 'disks'), storageOf(root, 'filesystems')],
    source: referencesOf(root),
    url: within(storageOf(root, 'luks'), 'clevis.tang'),
    name: [
      ...['systemd.units', 'passwd.users', 'passwd.groups'].map((list) => entriesOf(root, list)),
      storageOf(root, 'raid'),
      storageOf(root, 'luks'),
      ...within(unitsOf(root), 'dropins'),
      ...within(resourcesIn(root), 'httpHeaders'),
    ],
  };
}

function textLists(root: Field): Field[][] {
  const [users, kernelArguments] = [entriesOf(root, 'passwd.users'), root.get('kernelArguments')];
  const lists = [
    root.get('ignition.proxy.noProxy'),
    ...pluck(users, 'sshAuthorizedKeys'),
    ...pluck(users, 'groups'),
    ...pluck(storageOf(root, 'raid'), 'devices'),
    ...pluck(storageOf(root, 'luks'), 'openOptions'),
  ];
  return [
    ...lists.map(({ knownItems }) => knownItems),
    ['shouldExist', 'shouldNotExist'].flatMap((list) => kernelArguments.get(list).knownItems),
  ];
}

/** The units and drop-ins that have contents, by the path that they are written to. */
function unitFiles(config: Field): Map<unknown, Field> {
  const written = unitsOf(config).flatMap((unit): [string, Field][] => {
    const path = `${UNITS}/${unit.get('name').text}`;
    return [
      [path, unit],
      ...dropinsOf(unit).map((each): [string, Field] => [`${path}.d/${each.get('name').text}`, each]),
    ];
  });
  return new Map(written.filter(([, entry]) => entry.get('contents').value));
}

const twoFiles = (second: string): string => ignition(`storage: {files: [{path: /etc/motd}, {path: ${second}}]}`);

export const repeatedEntry = defineRule({
  id: 'machine-config/repeated-entry',
  severity: 'error',
  summary: 'One Ignition config has a path, unit, user, key, disk or the like twice.',
  why: 'A later MachineConfig may replace what an earlier one wrote, but within one config Ignition refuses repeats.',
  source: 'coreos/ignition config/validate/validate.go, config/v3_5/types/config.go',
  effect: cannotRender('duplicate entry defined'),
  help: 'Merge the two entries.',
  examples: () => ({ failing: twoFiles('/etc/motd'), passing: twoFiles('/etc/issue') }),
  check: onSpec3((root, _, { release }) => {
    for (const [key, lists] of Object.entries(keyedLists(root))) for (const list of lists) checkRepeats(list, key);
    for (const list of textLists(root)) checkRepeats(list);
    if (!isIn(release, { from: '4.16' })) return;
    const units = unitFiles(root);
    for (const path of pluck(nodesOf(root), 'path')) {
      const unit = units.get(path.value);
      if (unit) reportClash(path, unit, cannotRender('path conflicts with systemd unit or dropin'));
    }
  }),
});
