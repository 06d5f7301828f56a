import { expect, test } from 'vitest';
import { RULES } from '../../src/apps/check.ts';
import { findingsOf } from '../support/check.ts';
import { culpritsOf, installerLog, journal, round } from './logs.ts';

const rules = await RULES.all();

const refused = (reason) => (file) => journal(round(1, { file, resource: 'things.v1./a -n b', reason }));
const unloadable = (reason) => (file) =>
  journal('Assert creation failed: failed to load some manifests:', `"${file}": unable to ${reason}`);
const degraded = (name, message) => () =>
  installerLog(`error Cluster operator ${name} Degraded is True with ${message}`);

// Each rule's own failing example is the directory, and the log is what an install of it would write.
test.each([
  ['bootstrap/namespace-never-created', refused('namespaces "shop" not found')],
  ['bootstrap/kind-never-served', refused('no matches for kind "Tide" in version "example.com/v1"')],
  ['bootstrap/kind-awaits-operator', refused('no matches for kind "Tide" in version "example.com/v1"')],
  ['bootstrap/missing-namespace', refused('an empty namespace may not be set when a resource name is provided')],
  ['bootstrap/list', unloadable('convert asset "a.yaml" to unstructured')],
  [
    'admission/webhook-blocks-bootstrap',
    () => refused('failed calling webhook "a.example.com": connection refused')('bystander.yaml'),
  ],
  [
    'bootstrap/generated-file-missing',
    () =>
      journal(
        'Rendering MCO manifests...',
        'Error: open /assets/manifests/cluster-dns-02-config.yml: no such file or directory',
      ),
  ],
  [
    'machine-config/file-mode',
    () => 'F0303 10:00:00.000000 1 bootstrap.go:47] error running MCC[BOOTSTRAP]: illegal file mode\n',
  ],
  ['network/plugin-not-deployed', () => journal('Pod Status:openshift-kube-apiserver/kube-apiserver\tDoesNotExist')],
  ['bootstrap/monitoring-config', degraded('monitoring', 'InvalidConfiguration: unknown field')],
  ['scheduling/no-workers', degraded('authentication', 'A: Got 0 worker nodes, 3 master nodes, 0 custom target nodes')],
])('a log is tied to the finding of %s', async (rule, logAbout) => {
  const { failing } = rules.find(({ id }) => id === rule).examples();
  const { files = { 'a.yaml': failing }, options } = failing;
  const [{ file, line }] = await findingsOf(rule, files, options);
  expect(await culpritsOf(logAbout(file.replace(/^.*\//, '')), files)).toMatchObject([{ rule, file, line }]);
});
