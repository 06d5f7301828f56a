import { together } from '../../src/rule-api/examples.ts';
import { type Cluster, defineRule, type Field, quote } from '../../src/rule-api/index.ts';
import { along } from '../../src/rule-api/references.ts';
import type { PodTemplate } from '../../src/rule-api/views.ts';
import { likely } from './support/effects.ts';
import { named, web } from './support/examples.ts';
import { filesOf, folderOf, holds, volumeOf } from './support/mounts.ts';
import { argumentsOf, onContainer } from './support/pods.ts';

function checkMount(cluster: Cluster, pod: PodTemplate, container: Field, mount: Field): void {
  const [, file] = /\/([\w.-]+\.\w{2,})$/.exec(folderOf(mount)) ?? [];
  const volume = file ? volumeOf(pod, mount) : undefined;
  if (!file || !volume || !filesOf(volume) || mount.get('subPath').isSet || mount.get('subPathExpr').isSet) return;
  const settings = [...argumentsOf(container), ...along(container, 'env.*.value')];
  if (holds(cluster, pod, volume, file) && !settings.some(({ text }) => text.includes(`${file}/`)))
    mount.get('mountPath').report(`This path becomes a folder, with the file ${quote(file)} inside it.`, {
      help: `Set subPath to ${quote(file)}.`,
    });
}

const mounting = (more: string): string =>
  together(
    web({
      pod: 'volumes: [{name: config, configMap: {name: config}}]',
      container: `volumeMounts: [{name: config, mountPath: /etc/server.ini${more}}]`,
    }),
    named('v1', 'ConfigMap', 'config', 'data: {server.ini: ""}'),
  );

export const folderInPlaceOfFile = defineRule(likely('the container does not start, or finds no file there.'), {
  id: 'workload/folder-in-place-of-file',
  summary: 'A ConfigMap or Secret is mounted at the path of one of its files, without subPath.',
  why: 'A volume is mounted as a folder, whatever its path looks like.',
  source: 'Kubernetes documentation, Volumes',
  help: 'Set subPath, or mount the folder.',
  examples: () => ({ failing: mounting(''), passing: mounting(', subPath: server.ini') }),
  check: onContainer((container, pod, cluster) => {
    for (const mount of along(container, 'volumeMounts.*')) checkMount(cluster, pod, container, mount);
  }),
});
