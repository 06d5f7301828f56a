import { together } from '../../src/rule-api/examples.ts';
import { type Cluster, defineRule, type Field, quote, relatedTo } from '../../src/rule-api/index.ts';
import { along, isUnfilled } from '../../src/rule-api/references.ts';
import type { PodTemplate } from '../../src/rule-api/views.ts';
import { likely } from './support/effects.ts';
import { named, web } from './support/examples.ts';
import { filesOf, folderOf, holds, mountOver, volumeOf } from './support/mounts.ts';
import { argumentsOf, onContainer } from './support/pods.ts';

const INTERPRETER = /(?:^|\/)(?:(?:ba|a|da)?sh|python3?|node)$/;
const DEFAULT_MODE = 0o644;

function modeOf(source: Field, file: string): number {
  const own = along(source, 'items.*').find((item) => item.get('path').text === file);
  const mode = own?.get('mode').ifSet ?? source.get('defaultMode').ifSet;
  // What is no number is yet to be filled in.
  return mode ? mode.number || 0o777 : DEFAULT_MODE;
}

function checkContainer(container: Field, pod: PodTemplate, cluster: Cluster): void {
  const [program, script] = container.get('command').isSet ? argumentsOf(container) : [];
  const started = program && INTERPRETER.test(program.text) ? script : program;
  if (!started || !/^(?:\/\w[\w.-]*)+$/.test(started.text) || isUnfilled(started.text)) return;
  const mount = mountOver(container, started.text);
  const volume = volumeOf(pod, mount);
  if (!mount || !volume || mount.get('subPathExpr').isSet) return;
  const file = [mount.get('subPath').text, started.text.slice(folderOf(mount).length + 1)].filter(Boolean).join('/');
  if (isUnfilled(file)) return;
  const [source, name] = [filesOf(volume), quote(volume.get('name').text)];
  if (holds(cluster, pod, volume, file) === false)
    started.report(
      `The volume ${name} is mounted over this path, and has no such file.`,
      relatedTo(mount.get('mountPath'), 'It is mounted here.'),
    );
  else if (source && started === program && (modeOf(source, file) & 0o111) === 0)
    started.report(`This program comes from the volume ${name}, where it is not executable.`, {
      help: "Set the volume's defaultMode to 0755, or run the file with its interpreter.",
      ...relatedTo(source, 'The volume.'),
    });
}

const mountedAt = (path: string): string =>
  together(
    web({
      pod: 'volumes: [{name: config, configMap: {name: config}}]',
      container: `command: [/srv/server], volumeMounts: [{name: config, mountPath: ${path}}]`,
    }),
    named('v1', 'ConfigMap', 'config', 'data: {server.ini: ""}'),
  );

export const commandUnderMount = defineRule(likely('the container never starts.'), {
  id: 'workload/command-under-mount',
  summary: "A container's command lies in a volume that lacks it, or where it is not executable.",
  why: 'A mount hides all that the image has in that folder. The files of a ConfigMap or Secret have the mode 0644 unless another is set.',
  source: 'kubernetes/kubernetes pkg/volume/configmap/configmap.go',
  help: 'Correct the path, mount the volume elsewhere, or mount single files with subPath.',
  examples: () => ({ failing: mountedAt('/srv'), passing: mountedAt('/srv/config') }),
  check: onContainer(checkContainer),
});
