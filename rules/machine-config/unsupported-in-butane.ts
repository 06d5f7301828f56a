import { checkEach, defineRule, type Example, type Field, forbidAll } from '../../src/rule-api/index.ts';
import { ROLE_LABEL } from '../../src/rule-api/views.ts';
import { onIgnition } from './support/checks.ts';
import { isRemoteUrl } from './support/data-url.ts';
import { BUTANE_REFUSES } from './support/effects.ts';
import { entriesOf, storageOf } from './support/entries.ts';
import { butaneFile } from './support/examples.ts';

const HERE = 'in the variant openshift';
const OF_ANY_USER = 'gecos groups homeDir noCreateHome noLogInit noUserGroup primaryGroup shell shouldExist system uid';
const CEX_KEY = 'rd.luks.key=/etc/luks/cex.key';

function checkObject(root: Field): void {
  const kernelArguments = root.get('openshift.kernelArguments');
  for (const field of [root.get('metadata.name'), root.get('metadata.labels').entry(ROLE_LABEL)])
    field.need('a MachineConfig needs it', { help: 'Add it.' });
  root.get('openshift.kernelType').mustBeOneOf(['default', 'realtime']);
  const roots = [
    root.get('bootDevice.luks'),
    ...storageOf(root, 'luks').filter((luks) => luks.get('name').text === 'root'),
  ];
  if (
    roots.some((luks) => luks.get('cex.enabled').isTrue) &&
    !kernelArguments.items.some(({ text }) => text === CEX_KEY)
  )
    kernelArguments.refuse(`needs ${CEX_KEY}, since cex is enabled`, { help: 'Add that argument.' });
}

function checkUser(user: Field, minor: number): void {
  user.get('name').expect((name) => name === 'core', `be core ${HERE}`);
  forbidAll(
    [...OF_ANY_USER.split(' '), ...(minor < 13 ? ['passwordHash'] : [])].map((key) => user.get(key)),
    HERE,
  );
}

function checkFile(file: Field, minor: number): void {
  const [source, compression] = [file.get('contents.source'), file.get('contents.compression')];
  forbidAll([file.get('append'), ...(minor < 10 ? [compression] : [])], HERE);
  if (isRemoteUrl(source.text)) source.refuse(`must be a data: URL ${HERE}`, { help: 'Use inline or local.' });
}

function checkConfig(root: Field, minor: number): void {
  forbidAll(
    ['passwd.groups', 'storage.directories', 'storage.links'].map((keys) => root.get(keys)),
    HERE,
  );
  forbidAll(
    ['shouldExist', 'shouldNotExist'].map((list) => root.get('kernelArguments').get(list)),
    HERE,
    { help: 'Use openshift.kernel_arguments.' },
  );
  checkEach(entriesOf(root, 'passwd.users'), (user) => checkUser(user, minor));
  checkEach(storageOf(root, 'files'), (file) => checkFile(file, minor));
  for (const filesystem of storageOf(root, 'filesystems'))
    filesystem.get('format').expect((format) => format !== 'btrfs' && format !== 'none', `be another format ${HERE}`);
}

const forUser = (name: string): Example =>
  butaneFile(
    `metadata: {name: 99-demo, labels: {${ROLE_LABEL}: worker}}\npasswd: {users: [{name: ${name}}]}`,
    'openshift',
    '4.20.0',
  );

export const unsupportedInButane = defineRule({
  id: 'machine-config/unsupported-in-butane',
  severity: 'error',
  summary: 'A Butane file of the variant openshift has what a MachineConfig cannot, or lacks what one needs.',
  why: 'Butane refuses what the Machine Config Operator could not apply to a running node: other users, groups, directories, links, and files that are fetched or appended to.',
  source: 'coreos/butane config/openshift/v4_20/{translate,validate}.go',
  effect: BUTANE_REFUSES,
  help: 'Remove it, or do this from a systemd unit.',
  examples: () => ({
    failing: forUser('admin'),
    passing: forUser('core'),
  }),
  check: onIgnition((root, { butane }) => {
    if (butane?.variant !== 'openshift' || butane.isNewer) return;
    checkConfig(root, butane.minor);
    checkObject(root);
  }),
});
