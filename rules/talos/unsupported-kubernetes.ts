import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import {
  isWorker,
  KUBERNETES_RANGES,
  knownText,
  onConfigOrPatch,
  onTalos,
  patchedWith,
  taggedKubernetes,
  versionFieldOf,
} from '../../src/rule-api/talos.ts';
import {
  isIn,
  type KubernetesVersion,
  readKubernetesVersion,
  readTalosVersion,
  type TalosVersion,
  type VersionRange,
} from '../../src/rule-api/values.ts';
import { nameOf } from '../../src/rule-api/views.ts';

const CHECKED_BY_TALOS: VersionRange<'talos'> = { from: '1.11' };

function unsupported(kubernetes: KubernetesVersion | undefined, talos: TalosVersion | undefined): string | undefined {
  const range = talos && KUBERNETES_RANGES[talos.id];
  if (!kubernetes || !range || isIn(kubernetes, range)) return undefined;
  return `asks for Kubernetes ${kubernetes.id}, but Talos ${talos.id} runs ${range.from} to ${range.to}`;
}

const checkImages = onConfigOrPatch((config) => {
  const { machine, cluster, runsOn } = config;
  const components =
    config.source !== 'fragment' && isWorker(config) ? [] : ['apiServer', 'controllerManager', 'scheduler'];
  const reported = new Set<string>();
  checkEach([machine.get('kubelet.image'), ...components.map((name) => cluster.get(`${name}.image`))], (image) => {
    const clause = unsupported(taggedKubernetes(image), runsOn);
    if (!clause || reported.has(clause)) return;
    reported.add(clause);
    image.refuse(clause, runsOn && !isIn(runsOn, CHECKED_BY_TALOS) ? { severity: 'warning' } : {});
  });
});

export const unsupportedKubernetes = defineRule({
  id: 'talos/unsupported-kubernetes',
  severity: 'error',
  summary: 'The Kubernetes version is outside the range that this Talos runs.',
  why: 'Each Talos release runs a few Kubernetes minors. Only the node checks the image tags, from Talos 1.11 on.',
  source: 'siderolabs/talos pkg/machinery/compatibility/',
  effect: { outcome: 'refused', consequence: 'the node refuses the config when it is applied.' },
  help: 'Choose a Kubernetes version in the range, or another Talos.',
  examples: () =>
    patchedWith((value) => `machine: {kubelet: {image: "ghcr.io/siderolabs/kubelet:${value}"}}`, 'v1.28.0', 'v1.34.1'),
  check: [
    checkImages,
    onTalos(({ pools = [] }) => {
      for (const pool of pools) {
        const version = versionFieldOf(pool);
        // talosVersion stays as it is when nodes are upgraded, so it only suggests what they run.
        const talos = pool.configs[0]?.runsOn ?? readTalosVersion(knownText(pool.bootstrap.get('talosVersion')));
        const clause = unsupported(readKubernetesVersion(knownText(version)), talos);
        if (clause) version.report(`${nameOf(pool.owner)} ${clause}.`, { severity: 'warning' });
      }
    }),
  ],
});
