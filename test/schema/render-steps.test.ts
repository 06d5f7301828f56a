import { expect, test } from 'vitest';
import { configMap, object, subscription } from '../../src/rule-api/example-builders/installs.ts';
import { findingsOf } from '../support/check.ts';
import { installWith } from '../support/verdicts.ts';

const machine = (kind, spec) => object('machineconfiguration.openshift.io/v1', kind, 'name: demo', `spec: {${spec}}`);
const FIPS = machine('MachineConfig', 'fips: "true"');
const DATA = configMap('name: demo, namespace: default', 'data: {a: 1}');
const outcomesOf = async (input, release = '4.20') =>
  (await findingsOf('schema/type', input, { release })).map(({ outcome }) => outcome);

test.each([
  ['a MachineConfig', FIPS, 'dead'],
  ['a pool', machine('MachineConfigPool', 'paused: "no"'), 'dead'],
  ['a later document', `${configMap('name: demo, namespace: default')}---\n${FIPS}`, 'dead'],
  ['a config', object('config.openshift.io/v1', 'Scheduler', 'name: a', 'spec: {mastersSchedulable: "true"}'), 'dead'],
  ['a list, which Go lets hold null', machine('MachineConfig', 'kernelArguments: [null]'), 'stall'],
  ['a kind that no render step knows', subscription('default', 'source: 1'), 'stall'],
])('a wrong type in %s', async (_, text, outcome) => {
  expect(await outcomesOf(installWith([text]))).toEqual([outcome]);
});

test('core kinds are decoded from 4.21', async () => {
  expect(await outcomesOf(installWith([DATA]), '4.20')).toEqual(['stall']);
  expect(await outcomesOf(installWith([DATA]), '4.21')).toEqual(['dead']);
});

test('outside an install, the server refuses it', async () => {
  expect(await outcomesOf(FIPS)).toEqual(['refused']);
});
