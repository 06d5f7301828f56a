import { hostRefuses, installerRefuses, RENDER_DIES } from '../../src/rule-api/effects.ts';
import { type Cluster, defineRule, listed, onCluster, type Problem, type Reporter } from '../../src/rule-api/index.ts';
import { isObject, type Json, memoize, objectAt, stringAt, valueAt } from '../../src/rule-api/values.ts';
import {
  createdDocuments,
  type InputFile,
  isAgentInstall,
  isInstall,
  looksLikeInstallConfig,
  travellingFiles,
  type YamlDocument,
} from '../../src/rule-api/views.ts';

const has =
  (...keys: readonly string[]) =>
  (value: Json): boolean =>
    keys.some((key) => valueAt(value, key) !== undefined);

/** What people take for manifests. */
const LOOKALIKES: readonly (readonly [matches: (value: Json) => boolean, what: string, help: string])[] = [
  [has('variant'), 'a Butane config', 'Run butane on it, and put only the MachineConfig that it writes here.'],
  [has('ignition'), 'an Ignition config', 'Put it under spec.config of a MachineConfig.'],
  [has('resources', 'bases', 'patches'), 'a kustomization', 'Run kustomize elsewhere, and put only its output here.'],
  [looksLikeInstallConfig, 'an install-config', 'Move the file out of this folder.'],
];

const missingKeys = ({ value }: YamlDocument): string[] =>
  ['apiVersion', 'kind'].filter((key) => !stringAt(value, key));

const strangersIn = memoize(({ documents }: InputFile) =>
  documents.filter((document) => document.value !== null && missingKeys(document).length > 0),
);

function problemOf(at: YamlDocument, missing: readonly string[]): Problem {
  const lookalike = missing.includes('kind') ? LOOKALIKES.find(([matches]) => matches(at.value)) : undefined;
  const [, what, help] = lookalike ?? [];
  const conclusion = what ? `it looks like ${what}, not a Kubernetes object` : 'so it is not a Kubernetes object';
  return {
    at,
    path: missing.slice(0, 1),
    help,
    message: `This document has no ${listed(missing, 'or')}${what ? ':' : ','} ${conclusion}.`,
  };
}

function checkInstall(cluster: Cluster, report: Reporter): void {
  for (const document of travellingFiles(cluster).flatMap(strangersIn)) {
    const missing = missingKeys(document);
    // The installer itself reads only a first document, and only its kind.
    const isRefused = createdDocuments(cluster).has(document) && missing.includes('kind');
    const refuses = isAgentInstall(cluster) && isObject(document.value) ? hostRefuses : installerRefuses;
    const effect = isRefused
      ? refuses('could not unmarshal')
      : { ...RENDER_DIES, logLine: `Object '${missing.includes('kind') ? 'Kind' : 'apiVersion'}' is missing` };
    report({ ...problemOf(document, missing), effect });
  }
}

export const notAnObject = defineRule({
  id: 'schema/not-an-object',
  severity: 'error',
  summary: 'A manifest has no apiVersion or no kind.',
  why: "Without both, nothing can be created. In a repository, YAML that does not look like a manifest is skipped; among an install's manifests it is a fault.",
  source: 'openshift/installer pkg/asset/ignition/bootstrap/cvoignore.go',
  effect: { outcome: 'refused', consequence: 'the document cannot be created.' },
  help: 'Give it an apiVersion and a kind, or move the file away.',
  examples: () => ({
    failing: 'kind: Namespace\nmetadata: {name: demo}\n',
    passing: 'apiVersion: v1\nkind: Namespace\nmetadata: {name: demo}\n',
  }),
  check: onCluster('anything', (cluster, report) => {
    if (isInstall(cluster)) return checkInstall(cluster, report);
    for (const document of cluster.manifestFiles.flatMap(({ documents }) => documents)) {
      const missing = missingKeys(document);
      const meantAsManifest = missing.length === 1 && objectAt(document.value, 'metadata');
      if (meantAsManifest) report(problemOf(document, missing));
    }
  }),
});
