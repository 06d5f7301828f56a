import { nameOf } from '../../src/input/manifests.ts';
import { knownText } from '../../src/talos/cluster-api/objects.ts';
import { isWorker, taggedMinor } from '../../src/talos/config/machine-config.ts';
import { versionPartOf } from '../../src/talos/kubernetes-target.ts';
import { KUBERNETES_RANGES, minorOf } from '../../src/talos/versions.ts';
import type { Rule } from '../rule.ts';
import { patchedWith } from '../talos-config/examples.ts';
import { eachConfigOrPatch } from '../talos-config/verdicts.ts';

const FIRST_TO_CHECK = 11;

function unsupported(kubernetes: number | undefined, talos: number | undefined): string | undefined {
  const [from, to] = KUBERNETES_RANGES[talos ?? 0] ?? [];
  if (kubernetes === undefined || from === undefined || to === undefined || (kubernetes >= from && kubernetes <= to))
    return undefined;
  return `asks for Kubernetes 1.${kubernetes}, but Talos 1.${talos} runs 1.${from} to 1.${to}`;
}

const checkImages = eachConfigOrPatch((config, { refuse }) => {
  const { machine, cluster, runsOn = 0 } = config;
  const components =
    config.source !== 'fragment' && isWorker(config) ? [] : ['apiServer', 'controllerManager', 'scheduler'];
  const reported = new Set<string>();
  for (const image of [machine.at('kubelet.image'), ...components.map((name) => cluster.at(`${name}.image`))]) {
    const clause = unsupported(taggedMinor(image), runsOn);
    if (!clause || reported.has(clause)) continue;
    reported.add(clause);
    refuse(image, clause, runsOn < FIRST_TO_CHECK ? { severity: 'warning' } : {});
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
      const talos = pool.configs[0]?.runsOn ?? minorOf(knownText(pool.bootstrap, 'talosVersion'));
      const clause = unsupported(minorOf(knownText(version)), talos);
      if (clause) report({ ...version, severity: 'warning', message: `${nameOf(pool.owner)} ${clause}.` });
    }
  },
};
