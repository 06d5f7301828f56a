// What the family says depends on where an object is, and on what is known of it.
import { expect, test } from 'vitest';
import { clusterWide, config, machine, route } from '../../../rules/openshift/support/examples.ts';
import { generated, withExtra } from '../../../src/rule-api/examples.ts';
import { findingsOf } from '../../support/check.ts';

const OWN_FILE = 'openshift/99_openshift-cluster-api_master-machines-0.yaml';

async function verdicts({ files }, options = { release: '4.20' }, rule = 'openshift/') {
  return (await findingsOf(rule, files, options)).map(
    ({ severity, outcome, field }) => `${severity} ${outcome} ${field}`,
  );
}

test('a misnamed singleton stalls an install, and is reported once', async () => {
  const install = withExtra(clusterWide('config', 'OAuth', 'spec: {}', 'login'));
  expect(await verdicts(install)).toEqual(['error stall metadata.name']);
  expect(await verdicts(install, { release: '4.20' }, 'bootstrap/misnamed-singleton')).toEqual([]);
  expect(await verdicts(install, { release: '4.15' }, 'bootstrap/misnamed-singleton')).toHaveLength(1);
});

test("the installer's own machines may leave fields out, but not have wrong ones", async () => {
  const aws = (fields) => machine('AWSMachineProviderConfig', fields);
  expect(await verdicts(generated({ [OWN_FILE]: aws('') }))).toEqual([]);
  expect(await verdicts(generated({ 'openshift/infra.yaml': aws('') }))).toEqual([
    'warning silent spec.providerSpec.value.ami.id',
  ]);
  expect(await verdicts(generated({ [OWN_FILE]: aws('marketType: spot') }))).toEqual([
    'warning silent spec.providerSpec.value.marketType',
  ]);
});

test('nothing is concluded from a placeholder', async () => {
  const github = 'name: a, type: GitHub, github: {clientID: a, clientSecret: {name: a}}, mappingMethod: _METHOD_';
  const files = { 'a.yaml': config('OAuth', `identityProviders: [{${github}}]`), 'b.yaml': route('host: _HOST_') };
  expect(await verdicts({ files })).toHaveLength(2);
  expect(await verdicts({ files: { ...files, 'preflint.yaml': 'placeholders: ["_NAME_"]\n' } })).toEqual([]);
});

test('what the schema has refused is not said again', async () => {
  const files = { 'a.yaml': config('OAuth', 'identityProviders: [{name: a, type: [LDAP]}]') };
  expect(await verdicts({ files })).toEqual([]);
  expect(await verdicts({ files }, { release: '4.20' }, 'schema/')).toHaveLength(1);
});
