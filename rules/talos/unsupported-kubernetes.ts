import { isIn } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import {
  type KubernetesVersion,
  readKubernetesVersion,
  readTalosVersion,
  type TalosVersion,
  type VersionRange,
} from '../../src/core/versions.ts';
import { knownText } from '../../src/sources/talos/cluster-api/objects.ts';
import { isWorker, taggedKubernetes } from '../../src/sources/talos/config/machine-config.ts';
import { versionPartOf } from '../../src/sources/talos/kubernetes-target.ts';
import { KUBERNETES_RANGES } from '../../src/sources/talos/versions.ts';
import { nameOf } from '../../src/syntax/manifests.ts';
import { patchedWith } from '../talos-config/examples.ts';
import { eachConfigOrPatch } from '../talos-config/verdicts.ts';

const CHECKED_BY_TALOS: VersionRange<'talos'> = { from: '1.11' };

function unsupported(kubernetes: KubernetesVersion | undefined, talos: TalosVersion | undefined): string | undefined {
  const range = talos && KUBERNETES_RANGES[talos.id];
  if (!kubernetes || !range || isIn(kubernetes, range)) return undefined;
  return `asks for Kubernetes ${kubernetes.id}, but Talos ${talos.id} runs ${range.from} to ${range.to}`;
}

const checkImages = eachConfigOrPatch((config, { refuse }) => {
  const { machine, cluster, runsOn } = config;
  const components =
    config.source !== 'fragment' && isWorker(config) ? [] : ['apiServer', 'controllerManager', 'scheduler'];
  const reported = new Set<string>();
  for (const image of [machine.at('kubelet.image'), ...components.map((name) => cluster.at(`${name}.image`))]) {
    const clause = unsupported(taggedKubernetes(image), runsOn);
    if (!clause || reported.has(clause)) continue;
    reported.add(clause);
    refuse(image, clause, runsOn && !isIn(runsOn, CHECKED_BY_TALOS) ? { severity: 'warning' } : {});
  }
});

export const unsupportedKubernetes: Rule = {
  id: 'talos/unsupported-kubernetes',
  severity: 'error',
  summary: 'The Kubernetes version is outside the range that this Talos runs.',
  why: 'Each Talos release runs a few Kubernetes minors. Only the node checks the image tags, from Talos 1.11 on.',
  source: 'siderolabs/talos pkg/machinery/compatibility/',
  effect: { outcome: 'refused', consequence: 'the node refuses the config when it is applied.' },
  help: 'Choose a Kubernetes version in the range, or another Talos.',
  examples: patchedWith(
    (value) => `machine: {kubelet: {image: "ghcr.io/siderolabs/kubelet:${value}"}}`,
    'v1.28.0',
    'v1.34.1',
  ),
  check(cluster, report) {
    checkImages(cluster, report);
    for (const pool of cluster.talos?.pools ?? []) {
      const version = versionPartOf(pool);
      // talosVersion stays as it is when nodes are upgraded, so it only suggests what they run.
      const talos = pool.configs[0]?.runsOn ?? readTalosVersion(knownText(pool.bootstrap, 'talosVersion'));
      const clause = unsupported(readKubernetesVersion(knownText(version)), talos);
      if (clause) report({ ...version, severity: 'warning', message: `${nameOf(pool.owner)} ${clause}.` });
    }
  },
};
