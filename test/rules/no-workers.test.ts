import { expect, test } from 'vitest';
import { REGISTRY } from '../../src/apps/check.ts';
import { fixWith } from '../../src/engine/fixes/fix.ts';
import { memoryFileSystem } from '../../src/index.ts';
import { installConfig } from '../../src/rule-api/example-builders/manifests.ts';
import { findingsOf, placeOf } from '../support/check.ts';
import { generatedInstall, machineSet, scheduler, WITHOUT_MASTER_MACHINES } from '../support/installs.ts';

const SCHEDULER = 'manifests/cluster-scheduler-02-config.yml';
const TAINTED = { [SCHEDULER]: scheduler(false) };
const NONE = 'compute: [{name: worker, replicas: 0}]';
const WORKERS = 'openshift/99_openshift-cluster-api_worker-machineset-0.yaml';
const source = (platform, fields = NONE) => ({ 'install-config.yaml': installConfig(fields, platform), ...TAINTED });

test.each([
  ['no workers, with Machine files', generatedInstall({ fields: NONE, files: TAINTED }), 'error'],
  ['MachineSets edited to zero', generatedInstall({ files: { ...TAINTED, [WORKERS]: machineSet(0) } }), 'error'],
  ['MachineSets deleted', generatedInstall({ files: { ...TAINTED } }), 'error'],
  [
    'only edge nodes',
    generatedInstall({ fields: NONE, files: { ...TAINTED, [WORKERS]: machineSet(2, 'edge') } }),
    'error',
  ],
  [
    'bare-metal hosts with BMCs',
    source('baremetal: {hosts: [{name: a, bmc: {address: "ipmi://192.0.2.1"}}]}'),
    'error',
  ],
  ['a source directory on a cloud', source(), 'warning'],
  [
    'an edge pool, which keeps masters tainted',
    { 'install-config.yaml': installConfig('compute: [{name: worker, replicas: 0}, {name: edge, replicas: 1}]') },
    'warning',
  ],
  ['platform none', source('none: {}'), 'note'],
  [
    'Machine files deleted',
    generatedInstall({ fields: NONE, files: { ...TAINTED, ...WITHOUT_MASTER_MACHINES } }),
    'note',
  ],
  ['a compact cluster', generatedInstall({ fields: NONE }), undefined],
  ['no Scheduler manifest yet', { 'install-config.yaml': installConfig(NONE) }, undefined],
  ['the default of three workers', source(undefined, ''), undefined],
  [
    'a MachineSet edited up from zero',
    generatedInstall({ fields: NONE, files: { ...TAINTED, [WORKERS]: machineSet(2) } }),
    undefined,
  ],
  ['workers added by hand', generatedInstall({ files: { ...TAINTED, ...WITHOUT_MASTER_MACHINES } }), undefined],
  [
    'a MachineSet that cannot be read',
    generatedInstall({ fields: NONE, files: { ...TAINTED, [WORKERS]: 'a: [' } }),
    undefined,
  ],
])('%s', async (_, files, severity) => {
  expect((await findingsOf('scheduling/no-workers', files)).map((finding) => finding.severity)).toEqual(
    severity ? [severity] : [],
  );
});

test('points at the setting, and at the count inside cluster-config.yaml', async () => {
  const [finding] = await findingsOf('scheduling/no-workers', generatedInstall({ fields: NONE, files: TAINTED }));
  expect([finding, ...finding.related].map(placeOf)).toEqual([
    `${SCHEDULER}:5:23`,
    'manifests/cluster-config.yaml:12:40',
  ]);
});

test('the fix makes the masters schedulable, when asked for', async () => {
  const options = {
    cwd: '/project',
    files: memoryFileSystem(generatedInstall({ fields: NONE, files: TAINTED }), '/project'),
  };
  expect(await fixWith(REGISTRY, options)).toMatchObject({ applied: 0 });
  expect(await fixWith(REGISTRY, { ...options, fixRules: ['scheduling/no-workers'] })).toMatchObject({
    applied: 1,
    result: { summary: { errors: 0 } },
  });
});
