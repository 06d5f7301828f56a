import { expect, onTestFinished, test } from 'vitest';
import { startApiServer } from '../../scripts/lib/api-server.ts';
import { serverBinaries } from '../../scripts/lib/conda.ts';
import { culpritsOf, journal, round } from './logs.ts';

const service = (name, port, metadata = {}) => ({
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { name, ...metadata },
  spec: { type: 'NodePort', ports: [{ port: 80, ...port }] },
});

const REFUSED = [
  ['service/node-port-clash', service('b', { nodePort: 30080 })],
  ['api/node-port-out-of-range', service('b', { nodePort: 8080 })],
  ['bootstrap/namespace-never-created', service('b'), '/namespaces/shop'],
  ['bootstrap/missing-namespace', service('b'), ''],
  ['api/resource-version-set', service('b', {}, { resourceVersion: '7' })],
  ['schema/type', service('b', { port: 'http' })],
  ['schema/enum', service('b', { protocol: 'HTTP' })],
  ['schema/required', { ...service('b'), spec: {} }],
  ['schema/constraint', service('b', { port: 70_000 })],
];

test.skipIf(!process.env.PREFLINT_TOOLS)(
  "a real API server's refusals each lead to their rule",
  async () => {
    const server = await startApiServer(serverBinaries(33));
    onTestFinished(server.stop);
    const create = (object, scope = '/namespaces/kube-system') =>
      server.send('POST', `/api/v1${scope}/services`, JSON.stringify(object));
    expect(await create(service('a', { nodePort: 30080 }))).toMatchObject({ status: 201 });
    for (const [rule, object, scope] of REFUSED) {
      const reason = (await create(object, scope)).body.message;
      const culprits = await culpritsOf(journal(round(1, { file: 'b.yaml', resource: 'services.v1./b -n a', reason })));
      expect.soft(culprits, reason).toMatchObject([{ rule }]);
    }
  },
  180_000,
);
