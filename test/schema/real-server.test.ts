// Holds the verdicts of cases/ against a real kube-apiserver. Runs where PREFLINT_TOOLS names a folder for it.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { type ApiServer, startApiServer } from '../../scripts/lib/api-server.ts';
import { serverBinaries } from '../../scripts/lib/conda.ts';
import { widgetCrd } from '../../src/rule-api/example-builders/crds.ts';
import { manifest } from '../../src/rule-api/example-builders/manifests.ts';
import { DEFINITIONS, MINOR, OBJECTS } from './cases/index.ts';

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
const GADGETS = '/apis/example.com/v1/namespaces/default/gadgets';

describe.skipIf(!process.env.PREFLINT_TOOLS)(`kube-apiserver 1.${MINOR}`, () => {
  let server: ApiServer;
  const post = (path, text) => server.send('POST', path, text, 'application/yaml');

  async function expectVerdict(path, text, refused) {
    const { status, body } = await post(`${path}?dryRun=All`, text);
    expect(refused ? [400, 422] : [201], body?.message).toContain(status);
  }

  beforeAll(async () => {
    server = await startApiServer(serverBinaries(MINOR));
    const fields = OBJECTS.map(({ schema }, index) => `case${index}: ${schema}`);
    const crd = widgetCrd(`{type: object, properties: {${fields.join(', ')}}}`);
    const { status, body } = await post(CRDS, crd.replaceAll('widget', 'gadget').replace('Widget', 'Gadget'));
    expect(status, body?.message).toBe(201);
    await vi.waitUntil(async () => (await server.send('GET', GADGETS)).status === 200, 30_000);
  }, 600_000);

  afterAll(() => server?.stop());

  test.each(OBJECTS.map((one, index) => ({ ...one, index })))('$title', ({ value, refused, index }) =>
    expectVerdict(GADGETS, manifest('example.com/v1', 'Gadget', `spec: {case${index}: ${value}}`), refused),
  );

  test.each(DEFINITIONS)('$title', ({ crd, rule }) => expectVerdict(CRDS, crd, rule !== undefined));
});
