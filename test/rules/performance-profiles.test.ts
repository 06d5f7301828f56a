import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstInBoth } from '../../rules/admission/support/cpu-lists.ts';
import { kubeletConfig } from '../../rules/machine-config/support/examples.ts';
import { object, performanceProfile } from '../../src/rule-api/example-builders/installs.ts';
import { installWith, verdictsOf } from '../support/verdicts.ts';

const SOUND = 'reserved: "0-1,32-33", isolated: "2-31,34-63"';
const REFUSED = ['error invalid-performance-profile refused'];
const DEAD = ['error invalid-performance-profile dead'];
const SLIPS = ['warning invalid-performance-profile silent'];
const HINTS = 'workloadHints: {highPowerConsumption: true, perPodPowerManagement: true}';

test.each([
  ['sound lists', performanceProfile(`${SOUND}, offlined: "", shared: "64"`), []],
  ['an overlap', performanceProfile('reserved: "8,0-1", isolated: 2-31'), SLIPS],
  ['an offline CPU that is isolated', performanceProfile(`${SOUND}, offlined: "63"`), SLIPS],
  ['an empty list', performanceProfile('reserved: "", isolated: 2-31'), SLIPS],
  ['a space', performanceProfile('reserved: "0, 1", isolated: 2-31'), DEAD],
  ['a falling range', performanceProfile('reserved: 0-1, isolated: 31-2'), DEAD],
  ['a closing comma', performanceProfile('reserved: "0,", isolated: 2-31'), DEAD],
  ['a number', performanceProfile('reserved: 0, isolated: 2-31'), DEAD],
  ['shared CPUs, which no render step reads', performanceProfile(`${SOUND}, shared: a`), SLIPS],
  ['an older version', performanceProfile('reserved: a, isolated: 2-31').replace('/v2', '/v1'), SLIPS],
  ['opposed hints', performanceProfile(SOUND, 'worker', HINTS), DEAD],
])('%s', async (_, text, inInstall) => {
  expect(await verdictsOf('admission', installWith([text]))).toEqual(inInstall);
  expect(await verdictsOf('admission', text)).toEqual(inInstall.length > 0 ? REFUSED : []);
  expect(await verdictsOf('admission', text, { kubernetes: '1.33' })).toEqual([]);
});

test('finds the lowest CPU of two lists', () => {
  const list = fc.array(
    fc.tuple(fc.nat(40), fc.nat(5)).map(([first, more]) => [first, first + more]),
    { maxLength: 5 },
  );
  const has = (ranges, cpu) => ranges.some(([first, last]) => first <= cpu && cpu <= last);
  fc.assert(
    fc.property(list, list, (a, b) => {
      expect(firstInBoth(a, b)).toBe([...Array(46).keys()].find((cpu) => has(a, cpu) && has(b, cpu)));
    }),
  );
});

const pool = (name, role = name) =>
  object(
    'machineconfiguration.openshift.io/v1',
    'MachineConfigPool',
    `name: ${name}`,
    `spec: {nodeSelector: {matchLabels: {node-role.kubernetes.io/${role}: ""}}}`,
  );
const NO_POOL = ['error profile-without-pool dead'];

test.each([
  ['master', [], []],
  ['control-plane', [], NO_POOL],
  ['cnf', [pool('cnf')], []],
  ['worker', [pool('worker')], []],
  ['worker', [pool('cnf', 'worker')], NO_POOL],
  ['cnf', ['a: ['], []],
])('a profile for %s, case %#', async (role, more, verdicts) => {
  expect(await verdictsOf('bootstrap', installWith([performanceProfile(SOUND, role), ...more]))).toEqual(verdicts);
});

test.each([
  ['worker', ['warning second-config-for-pool dead']],
  ['master', []],
])("a profile for %s beside the workers' KubeletConfig", async (role, verdicts) => {
  const files = installWith([performanceProfile(SOUND, role), kubeletConfig('maxPods: 500')]);
  expect(await verdictsOf('machine-config', files)).toEqual(verdicts);
});
