import { expect, test } from 'vitest';
import { installConfig } from '../../src/rule-api/example-builders/manifests.ts';
import { checkFiles, findingsOf } from '../support/check.ts';
import { generatedInstall } from '../support/installs.ts';

const RULE = 'bootstrap/cluster-config-missing';
const LOST = generatedInstall({ files: { 'manifests/cluster-config.yaml': undefined } });
const only = (...names) => Object.fromEntries(names.map((name) => [`manifests/${name}`, LOST[`manifests/${name}`]]));

test.each(['.', 'manifests'])('a generated folder without cluster-config.yaml is one error, from %s', async (path) => {
  const { findings } = await checkFiles(LOST, { paths: [path] });
  expect(findings.filter(({ severity }) => severity !== 'note')).toMatchObject([
    { rule: RULE, severity: 'error', outcome: 'silent' },
  ]);
});

test('it is not said of a few generated files that are kept as extras, nor beside an install-config', async () => {
  expect(await findingsOf(RULE, only('cvo-overrides.yaml', 'cluster-proxy-01-config.yaml'))).toEqual([]);
  expect(await findingsOf(RULE, { ...LOST, 'install-config.yaml': installConfig() })).toEqual([]);
});
