import { basename } from 'node:path';
import { hostRefuses, installerRefuses } from '../../src/rule-api/effects.ts';
import { namespace, sourceInstall } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  defineRule,
  type Example,
  onCluster,
  type Problem,
  type Resource,
} from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import {
  baseNameOf,
  createdDocuments,
  generatedFilesOf,
  installResources,
  isAgentInstall,
  nameIn,
  nameOf,
  objectKey,
} from '../../src/rule-api/views.ts';

const NAME = ['metadata', 'name'];

/** The installer does not look for duplicates in the files that it keeps apart for machines. */
const MACHINE_FILE =
  /^openshift\/99_openshift-(?:machineconfig_|cluster-api_(?:master-|worker-|arbiter-|host)|machine-api_master-control)/;

const ONE_COPY_WINS: Partial<Problem> = {
  severity: 'warning',
  effect: { outcome: 'silent', consequence: 'only one of the two is created, and the other is skipped.' },
};

const ON_THE_HOST: Partial<Problem> = { effect: hostRefuses('multiple manifests for group') };

const twoNamespaces = (second: string): Example =>
  sourceInstall('', { 'manifests/a.yaml': namespace('shop'), 'openshift/b.yaml': namespace(second) });

/** An extra replaces a generated file only by having its name, and under the agent-based installer not even then. */
function repeatsGeneratedFile(cluster: Cluster, at: Resource): Problem | undefined {
  const key = objectKey(at);
  const twin = generatedFilesOf(cluster).find(({ object }) => object === key);
  if (!twin || cluster.layout === 'generated') return undefined;
  const message = `The installer generates ${nameOf(at)} too, as ${twin.name}.`;
  if (isAgentInstall(cluster))
    return { at, path: NAME, message, severity: 'warning', help: 'Make the change after the install.', ...ON_THE_HOST };
  const replaces =
    cluster.layout === 'source' ? nameIn(cluster, at.file) === twin.name : baseNameOf(at.file) === basename(twin.name);
  return replaces
    ? undefined
    : { at, path: NAME, message, help: `Name this file ${twin.name}, so that it replaces that one.` };
}

export const duplicateObject = defineRule({
  id: 'bootstrap/duplicate-object',
  severity: 'error',
  summary: 'Two install manifests define the same object.',
  why: 'The installer refuses two files with the same group, kind, namespace and name, whatever their version or content. Its own files count.',
  source: 'openshift/installer pkg/asset/ignition/bootstrap/cvoignore.go',
  effect: installerRefuses('multiple manifests for group'),
  help: 'Merge the two, and remove one file.',
  examples: () => ({ failing: twoNamespaces('shop'), passing: twoNamespaces('blog') }),
  check: onCluster('install', (cluster, report) => {
    const seen = new Map<string, Resource>();
    for (const at of installResources(cluster)) {
      if (!at.name || !createdDocuments(cluster).has(at.document)) continue;
      const first = seen.get(objectKey(at));
      if (!first) {
        seen.set(objectKey(at), at);
        const problem = repeatsGeneratedFile(cluster, at);
        if (problem) report(problem);
        continue;
      }
      const goesUnnoticed =
        !isIn(cluster.release, { from: '4.16' }) ||
        [first, at].some(({ file }) => MACHINE_FILE.test(nameIn(cluster, file)));
      at.get('metadata.name').report(`${nameOf(at)} is also defined in ${nameIn(cluster, first.file)}.`, {
        related: [first.get('metadata.name').related('The other definition.')],
        ...(isAgentInstall(cluster) && ON_THE_HOST),
        ...(goesUnnoticed && ONE_COPY_WINS),
      });
    }
  }),
});
