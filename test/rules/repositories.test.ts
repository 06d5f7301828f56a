// What lies in real repositories, and reaches a server only in another form or by another way.
import { describe, expect, test } from 'vitest';
import { installConfig, manifest } from '../../rules/examples.ts';
import { checkFiles, findingsOf } from '../support/check.ts';

const severitiesOf = async (rule, input, options = {}) =>
  (await findingsOf(rule, input, options)).map(({ severity }) => severity);

const inInstall = (text) => ({ 'install-config.yaml': installConfig(), 'manifests/a.yaml': text });

const inTalos = (text) => `cluster:\n  inlineManifests:\n  - name: a\n    contents: ${JSON.stringify(text)}\n`;

test('a resourceVersion is an error only where kubectl is not there to remove it', async () => {
  const exported = 'apiVersion: v1\nkind: Namespace\nmetadata: {name: shop, resourceVersion: "81"}\n';
  expect(await severitiesOf('api/resource-version-set', exported)).toEqual(['warning']);
  expect(await severitiesOf('api/resource-version-set', inInstall(exported))).toEqual(['error']);
  expect(await severitiesOf('api/resource-version-set', inTalos(exported))).toEqual(['error']);
});
