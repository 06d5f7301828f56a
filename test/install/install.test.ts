import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installConfig, nodePortService } from '../../src/rule-api/example-builders/manifests.ts';
import { filesIn, generatedInstall, machineSet } from '../support/installs.ts';
import { inPlace, OWN, SCHEDULER, setUp, WORKERS } from './site.ts';

test('a sound directory is provisioned with its extras, and private copies survive', () => {
  const site = setUp(OWN, { 'more/api.yaml': nodePortService(30002, 'api') });
  const { status, stdout } = site.run(['--extra', 'more', '--', '--log-level', 'debug', '--other']);
  expect([status, site.steps()]).toEqual([0, ['create manifests', 'create cluster']]);
  expect(stdout).not.toContain('preflint install');
  expect(stdout).toMatch(/OpenShift 4\.20.*create cluster is under way/s);
  const [generate, provision] = site.calls();
  expect([generate.seen, generate.args.slice(4), provision.args.slice(4)]).toEqual([
    [],
    ['--log-level', 'debug'],
    ['--log-level', 'debug', '--other'],
  ]);
  expect(provision.seen).toEqual(expect.arrayContaining(['manifests/web.yaml', 'manifests/api.yaml', SCHEDULER]));
  expect(filesIn(join(site.cwd, 'site/.preflint/1'))).toMatchObject(OWN);
  expect(statSync(join(site.cwd, 'site/.preflint/1')).mode & 0o077).toBe(0);
});

test('a fault in the source stops it before anything is changed, and is shown in the extra that holds it', () => {
  const site = setUp(OWN, { 'more/api.yaml': nodePortService(80, 'api') });
  expect(site.run(['--extra', 'more'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^more\/api\.yaml:6:32 {2}error/m),
  });
  expect([site.steps(), filesIn(join(site.cwd, 'site'))]).toEqual([[], OWN]);
});

test('a fault that shows only once generated stops it too, and it resumes when that is mended', () => {
  const site = setUp(OWN, { [`more/${WORKERS}`]: machineSet(0) });
  expect(site.run(['--extra', 'more'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('scheduling/no-workers'),
  });
  expect(site.steps()).toEqual(['create manifests']);
  expect(filesIn(join(site.cwd, 'site/.preflint/1'))).toMatchObject(OWN);

  writeFileSync(join(site.cwd, 'site', WORKERS), machineSet(2));
  expect([site.run(['--extra', 'more']).status, site.steps()]).toEqual([0, ['create manifests', 'create cluster']]);
});

test('ignition-configs means user-provisioned workers, and --remove deletes the Machine files', () => {
  const site = setUp({ 'install-config.yaml': installConfig('compute: [{name: worker, replicas: 0}]') });
  const { status, stdout } = site.run([
    '--target',
    'ignition-configs',
    '--remove',
    'openshift/*_master-machines-*',
    '--remove',
    '*machineset*',
  ]);
  expect([status, site.steps()]).toEqual([0, ['create manifests', 'create ignition-configs']]);
  expect(stdout).toContain('note  scheduling/no-workers');
  expect(site.calls()[1].seen.filter((name) => name.includes('machine'))).toEqual([]);
});

test("the release is the installer's, and --check-only stops before provisioning", () => {
  const site = setUp();
  expect(site.run([], { VERSION: '4.7.0' }).stdout).toContain('service/node-port-self-clash');
  expect([site.run(['--check-only']).status, site.steps()]).toEqual([0, ['create manifests']]);
});

test('an agent-based install generates nothing first, and takes extras in openshift/', () => {
  const fields = 'controlPlane: {name: master, replicas: 1}\ncompute: [{name: worker, replicas: 0}]';
  const own = {
    'install-config.yaml': installConfig(fields, 'none: {}'),
    'agent-config.yaml': 'apiVersion: v1beta1\nkind: AgentConfig\nmetadata: {name: demo}\nrendezvousIP: 10.0.0.5\n',
  };
  const site = setUp(own, { 'more/api.yaml': nodePortService(30002) });
  expect(site.run(['--extra', 'more']).status).toBe(0);
  expect(site.calls()).toMatchObject([{ step: 'agent create image', seen: ['openshift/api.yaml'] }]);
  expect(filesIn(join(site.cwd, 'site/.preflint/1'))).toMatchObject(own);
});

test.each([
  ['agent-image', {}, 1],
  ['ignition-configs', { 'agent-config.yaml': 'apiVersion: v1beta1\nkind: AgentConfig\n' }, 0],
])('the target %s, and not agent-config.yaml, decides whether manifests/ is read', (target, files, status) => {
  const fields = 'controlPlane: {name: master, replicas: 1}\ncompute: [{name: worker, replicas: 0}]';
  const site = setUp({ ...OWN, 'install-config.yaml': installConfig(fields, 'none: {}'), ...files });
  const result = site.run(['--target', target, '--format', 'json']);
  const errors = JSON.parse(result.stdout).findings.filter(({ severity }) => severity === 'error');
  expect([result.status, errors.map(({ rule }) => rule)]).toEqual([status, status ? ['bootstrap/ignored-file'] : []]);
});

test("a failed install passes on the installer's exit code and offers diagnose", () => {
  expect(setUp().run([], { FAIL_AT: 'create cluster' })).toMatchObject({
    status: 6,
    stderr: expect.stringContaining('preflint diagnose site/.openshift_install.log site/.preflint/1/checked'),
  });
});

test('the files go back in place when generating fails', () => {
  const site = setUp();
  expect([site.run([], { FAIL_AT: 'create manifests' }).status, inPlace(site)]).toEqual([6, OWN]);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s while generating puts the files back, and provisions nothing', async (signal, code) => {
  const site = setUp();
  const child = await site.hangingAt('create manifests');
  child.kill(signal);
  expect([(await once(child, 'exit'))[0], site.steps(), inPlace(site)]).toEqual([code, ['create manifests'], OWN]);
});

test('an interrupt while provisioning reaches the installer, and the copies survive', async () => {
  const site = setUp();
  const child = await site.hangingAt('create cluster');
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);
  expect(filesIn(join(site.cwd, 'site/.preflint/1'))).toMatchObject(OWN);
});

test('after a kill that allowed no clean-up, the next run still has the extras, and takes a newer install-config', async () => {
  const site = setUp();
  const child = await site.hangingAt('create manifests');
  process.kill(-child.pid, 'SIGKILL');
  await once(child, 'exit');
  writeFileSync(join(site.cwd, 'site/install-config.yaml'), installConfig('publish: External'));
  expect(site.run().status).toBe(0);
  expect(site.calls().at(-1).seen).toContain('manifests/web.yaml');
  expect(filesIn(join(site.cwd, 'site/.preflint/2/checked'))['manifests/cluster-config.yaml']).toContain('publish');
});

test.each([
  [OWN, ['--installer', 'no-such-installer'], 'Name the installer with --installer'],
  [{ 'notes.txt': '' }, [], 'neither an install-config.yaml nor generated manifests'],
  [{ ...generatedInstall(), ...OWN }, [], 'the installer may discard them'],
  [OWN, ['--', '--dir=elsewhere'], 'a directory that was not checked'],
  [OWN, ['--extra', 'site/manifests'], 'part of the install directory already'],
  [OWN, ['--extra', 'nowhere'], 'Cannot find the folder'],
])('case %# is refused before the installer runs', (own, flags, message) => {
  const site = setUp(own);
  expect(site.run(flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(site.steps()).toEqual([]);
});
