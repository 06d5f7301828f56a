import { readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { pem } from '../../src/rule-api/example-builders/installs.ts';
import { installConfig, nodePortService } from '../../src/rule-api/example-builders/manifests.ts';
import { preflint } from '../support/cli.ts';
import { clusterConfig, machineSet, scheduler } from '../support/installs.ts';
import { hasProgram } from '../support/outside.ts';
import { OWN, SCHEDULER, setUp, WORKERS } from './site.ts';

const PROVISIONED = ['create manifests', 'create cluster'];
const EXTRA = ['--extra', 'my extras'];
const withExtras = (files, own = OWN, others = {}) =>
  setUp(own, {
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`my extras/${name}`, text])),
    ...others,
  });

test.each([
  ['stands in for a removed file', { 'mine.yaml': scheduler(true) }, ['--remove', basename(SCHEDULER)]],
  ['is itself removed', { 'bad.yaml': nodePortService(80, 'bad') }, ['--remove', 'bad.yaml']],
  ['replaces cluster-config.yaml', { 'cluster-config.yaml': clusterConfig(installConfig()) }, []],
  ['replaces a file of openshift/ by name', { [basename(WORKERS)]: machineSet(2) }, []],
  ['lies beside configs', { 'install-config.yaml': installConfig(), 'preflint.yaml': 'rules: {}' }, []],
])('nothing stops a sound install whose extra %s', (_, files, flags) => {
  const site = withExtras(files);
  const { stdout } = site.run([...EXTRA, ...flags]);
  expect(site.steps(), stdout).toEqual(PROVISIONED);
});

test("ccoctl's manifests and signing key are laid over the directory, and its other files are not", () => {
  const key = pem('RSA PRIVATE KEY');
  const site = withExtras({
    'manifests/api.yaml': nodePortService(30002, 'api'),
    'tls/bound-service-account-signing-key.key': key,
    'serviceaccount-signer.private': 'key',
    '03-keys.json': '{"keys": []}',
  });
  expect(site.run([...EXTRA, '--check-only']).status).toBe(0);
  expect(readFileSync(join(site.cwd, 'site/tls/bound-service-account-signing-key.key'), 'utf8')).toBe(key);
});

test('no extra is dropped in silence', () => {
  const site = withExtras({ 'a.yaml': nodePortService(30002, 'a') }, OWN, { 'b/a.yaml': nodePortService(30003, 'b') });
  expect(site.run([...EXTRA, '--extra', 'b', '--check-only']).stderr).toContain(
    'b/a.yaml takes the place of my extras/a.yaml',
  );
  symlinkSync('nowhere', join(site.cwd, 'b/gone.yaml'));
  expect(site.run(['--extra', 'b'])).toMatchObject({ status: 2, stderr: expect.stringContaining('b/gone.yaml') });
});

test('resuming follows an extra that was renamed, and brings back what a deleted one had replaced', () => {
  const site = withExtras({ [basename(WORKERS)]: machineSet(0), 'old.yaml': nodePortService(30002, 'api') });
  expect(site.run(EXTRA).status).toBe(1);
  rmSync(join(site.cwd, 'my extras', basename(WORKERS)));
  renameSync(join(site.cwd, 'my extras/old.yaml'), join(site.cwd, 'my extras/new.yaml'));
  expect([site.run(EXTRA).status, site.steps()]).toEqual([0, PROVISIONED]);
  expect(site.calls()[1].seen).toEqual(expect.arrayContaining([WORKERS, 'manifests/new.yaml']));
});

const OVERLAP = 'networking: {serviceNetwork: [10.128.0.0/16]}';

test.skipIf(!hasProgram('sed'))(
  'a comment in the install-config still counts once the installer has dropped it',
  () => {
    const site = setUp({
      'install-config.yaml': `# preflint-ignore-file install-config/networks-overlap: agreed\n${installConfig(OVERLAP)}`,
    });
    const { stdout } = site.run(
      site.installerWith('usual "$@"; [ "$2" != manifests ] || sed -i.bak /ignore/d "$4"/*/cluster-config.yaml'),
    );
    expect(site.steps(), stdout).toEqual(PROVISIONED);
  },
);

test('a baseline made of the files as they are written covers their copies', () => {
  const site = withExtras(
    { 'bad.yaml': nodePortService(80, 'bad') },
    { 'install-config.yaml': installConfig(OVERLAP) },
  );
  preflint(['site', 'my extras', '--write-baseline', 'known.json'], { cwd: site.cwd });
  const { stdout } = site.run([...EXTRA, '--baseline', 'known.json']);
  expect(site.steps(), stdout).toEqual(PROVISIONED);
});

test.skipIf(!hasProgram('sed'))(
  'a warning about the install-config is shown though the generated copy has lost its cause',
  () => {
    const site = setUp({ 'install-config.yaml': installConfig('fipz: true') });
    const script = 'usual "$@"; [ "$2" != manifests ] || sed -i.bak /fipz/d "$4"/*/cluster-config.yaml';
    expect(site.run(site.installerWith(script))).toMatchObject({ status: 0, stdout: expect.stringContaining('fipz') });
  },
);
