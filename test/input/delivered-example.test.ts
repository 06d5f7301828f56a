import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkFiles } from '../support/check.ts';
import { PROJECT } from '../support/cli.ts';
import { application, flux } from '../support/gitops.ts';

const filesIn = (folder, to) =>
  readdirSync(join(PROJECT, 'examples/broken', folder)).map((name) => [
    `${to}/${name}`,
    readFileSync(join(PROJECT, 'examples/broken', folder, name), 'utf8'),
  ]);

async function faultsOf(files) {
  const { findings, clusters } = await checkFiles(files);
  expect(clusters.map(({ layout }) => layout)).toContain('destination');
  return findings.filter(({ severity }) => severity !== 'note').map(({ severity, rule }) => `${severity} ${rule}`);
}

const OF_WORKLOADS = ['error service/node-port-clash', 'warning probe/kills-slow-start', 'error schema/type'];

describe.each([
  ['Argo CD', (name, path) => application(name, { path })],
  ['Flux', flux],
])('the faults of examples/broken, delivered by %s', (_, delivery) => {
  test('all four stay when the install directory is what is delivered', async () => {
    const install = Object.fromEntries([
      ...filesIn('manifests', 'site/manifests'),
      ...filesIn('openshift', 'site/openshift'),
    ]);
    expect(await faultsOf({ ...install, 'gitops/site.yaml': delivery('site', 'site/manifests') })).toEqual([
      'error scheduling/no-workers',
      ...OF_WORKLOADS,
    ]);
  });

  test.each([false, true])(
    'those of the workloads stay when two deliveries share them (kustomized: %s)',
    async (isKustomized) => {
      const files = { 'gitops/all.yaml': delivery('api', 'api') + delivery('web', 'web') };
      for (const [path, text] of filesIn('manifests', '').filter(([name]) => name.includes('tides'))) {
        const folder = /-0[01]-/.test(path) ? 'api' : 'web';
        files[folder + path] = text;
        if (isKustomized)
          files[`${folder}/kustomization.yaml`] =
            `${files[`${folder}/kustomization.yaml`] ?? 'resources:\n'}- .${path}\n`;
      }
      expect(await faultsOf(files)).toEqual(OF_WORKLOADS);
    },
  );
});
