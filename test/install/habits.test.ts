// Installers that behave otherwise than the stand-in.
import { readlinkSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../support/installs.ts';
import { hasProgram } from '../support/outside.ts';
import { inPlace, OWN, setUp } from './site.ts';

test.each([
  ['./openshift-install v4.18.2', '4.18'],
  ['Using the mirror\\n/opt/my tools/openshift-baremetal-install 4.17.0-0.nightly-2024-08-01\\r', '4.17'],
  ['openshift-install unreleased-master-1-gabc\\nrelease image example.com/origin/release:4.19', '4.19'],
  ['openshift-install 4.99.0', '4.23'],
  ['openshift-install v5.0.0', '5.0'],
])('the version "%s" means %s', (text, release) => {
  const site = setUp({ 'install-config.yaml': 'apiVersion: v1\n' });
  const { stdout } = site.run([...site.installerWith(`printf '${text}\\n'`), '--format', 'json']);
  expect(JSON.parse(stdout).clusters).toMatchObject([{ release }]);
});

test('a half-finished generation leaves no state behind, and a linked install-config is a link again', () => {
  const site = setUp();
  const link = join(site.cwd, 'site/install-config.yaml');
  renameSync(link, join(site.cwd, 'real.yaml'));
  symlinkSync('../real.yaml', link);
  const script = 'usual "$@"; [ "$1" = version ] && exit; echo {} >"$4/.openshift_install_state.json"; exit 3';
  expect(site.run(site.installerWith(script)).status).toBe(3);
  expect([readlinkSync(link), Object.keys(inPlace(site))]).toEqual(['../real.yaml', ['manifests/web.yaml']]);
});

test.each([
  ['manifests', 143, ['create manifests']],
  ['cluster', 0, ['create manifests', 'create cluster']],
])('an installer that ignores a signal during create %s', (step, status, steps) => {
  const site = setUp();
  const script = `trap '' TERM; [ "$2" = ${step} ] && kill -TERM $PPID; usual "$@"`;
  expect([site.run(site.installerWith(script)).status, site.steps()]).toEqual([status, steps]);
});

test.skipIf(!hasProgram('rm'))(
  "a signing key, and an earlier cluster's metadata and kubeconfig, outlive the installer",
  () => {
    const precious = { 'tls/signing.key': 'key', 'metadata.json': '{}', 'auth/kubeconfig': 'old' };
    const site = setUp({ ...OWN, ...precious });
    const script = 'usual "$@"; [ "$2" != cluster ] || rm -r "$4/tls" "$4/auth" "$4/metadata.json"';
    expect(site.run(site.installerWith(script))).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('used for an install before'),
    });
    expect(filesIn(join(site.cwd, 'site/.preflint/1'))).toMatchObject(precious);
  },
);

test('a run after the install says where the files are, and works once they are back', () => {
  const site = setUp();
  site.run();
  expect(site.run()).toMatchObject({ status: 2, stderr: expect.stringContaining('files from site/.preflint/1 ') });
  writeFileSync(join(site.cwd, 'site/install-config.yaml'), OWN['install-config.yaml']);
  expect(site.run().status).toBe(0);
});

test("the installer's output stays out of a report for programs", () => {
  const { stdout, stderr } = setUp().run(['--format', 'json']);
  expect([JSON.parse(stdout).summary.errors, stderr]).toEqual([0, expect.stringContaining('cluster is under way')]);
});
