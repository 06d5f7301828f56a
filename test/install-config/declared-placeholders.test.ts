import { expect, test } from 'vitest';
import { installConfig } from '../../rules/examples.ts';
import { checkFiles } from '../support/check.ts';

async function errorsOn(fields, config = '') {
  const { findings } = await checkFiles({ 'install-config.yaml': installConfig(fields), 'preflint.yaml': config });
  return findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule);
}

test.each([
  ['a number', 'compute: [{name: worker, replicas: "${COUNT}"}]'],
  ['a trust bundle', 'additionalTrustBundle: ${BUNDLE}'],
  ['a field that another depends on', 'networking: {networkType: "${TYPE}", clusterNetworkMTU: 1400}'],
])('a declared placeholder for %s is unknown, and the rest is still checked', async (_, fields) => {
  expect(await errorsOn(fields)).not.toEqual([]);
  expect(await errorsOn(`${fields}\nfips: maybe`, 'placeholders: ["${VAR}"]')).toEqual(['schema/type']);
});
