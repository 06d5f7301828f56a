import { defineRule, type Field, quote, relatedTo } from '../../src/rule-api/index.ts';
import type { PodTemplate } from '../../src/rule-api/views.ts';
import { type Command, fatalCommands } from './support/commands.ts';
import { likely } from './support/effects.ts';
import { web } from './support/examples.ts';
import { mountOver, volumeOf } from './support/mounts.ts';
import { onContainer } from './support/pods.ts';

/** The kubelet mounts these read-only, whatever the mount says. */
const ALWAYS_READ_ONLY = ['configMap', 'secret', 'projected', 'downwardAPI'];

const PLAIN_PATH = /^(?:\/[\w*][\w.*-]*)+\/?$/;

function pathsWrittenBy({ program, words }: Command): string[] {
  const operands = words.filter((word) => !word.startsWith('-'));
  const has = (flag: RegExp): boolean => words.some((word) => flag.test(word));
  const redirected = words.flatMap((word, index) => (/^>>?$/.test(word) ? words.slice(index + 1, index + 2) : []));
  if (redirected.length > 0) return redirected;
  if (['chown', 'chgrp', 'chmod', 'touch'].includes(program)) return has(/^-[a-zA-Z]*f|^--reference/) ? [] : operands;
  const writesLast = program === 'sed' ? has(/^-i/) : ['cp', 'mv'].includes(program) && !has(/^-[a-z]*[tnu]|^--/);
  return writesLast ? operands.slice(-1) : [];
}

/** The setting that makes a path read-only. Of the root filesystem only /tmp counts: an image may declare volumes. */
function lockOn(pod: PodTemplate, container: Field, path: string): Field | undefined {
  const mount = mountOver(container, path);
  const root = container.get('securityContext.readOnlyRootFilesystem');
  if (!mount) return root.isTrue && /^\/tmp\/./.test(path) ? root : undefined;
  if (mount.get('readOnly').isTrue) return mount.get('readOnly');
  return volumeOf(pod, mount)?.entries.find(({ name }) => ALWAYS_READ_ONLY.includes(name));
}

function checkContainer(container: Field, pod: PodTemplate): void {
  for (const command of fatalCommands(container))
    for (const path of pathsWrittenBy(command).filter((one) => PLAIN_PATH.test(one))) {
      // A folder may be named for the sake of a volume below it.
      const isParent = container
        .get('volumeMounts')
        .items.some((mount) => mount.get('mountPath').text.startsWith(`${path.replace(/\/$/, '')}/`));
      const lock = isParent && ['cp', 'mv'].includes(command.program) ? undefined : lockOn(pod, container, path);
      if (!lock) continue;
      command.field.report(
        `This command changes ${quote(path)}, which is read-only.`,
        relatedTo(lock, 'This makes it read-only.'),
      );
      return;
    }
}

const changing = (volume: string): string =>
  web({
    pod: `volumes: [{name: files, ${volume}}]`,
    container: 'command: [sh, -c, "chmod 600 /srv/key && serve"], volumeMounts: [{name: files, mountPath: /srv}]',
  });

export const writesToReadOnly = defineRule(likely('the command fails, and its container.', 'Read-only file system'), {
  id: 'workload/writes-to-read-only',
  summary: "A container's command changes a file in a ConfigMap, a Secret or another read-only place.",
  why: 'Such volumes are read-only even with readOnly: false. A script is read up to its first branch, and only for commands whose failure ends it.',
  source: 'Kubernetes documentation, Volumes',
  help: 'Copy the files to an emptyDir and change them there, or set their mode and group with defaultMode and fsGroup.',
  examples: () => ({ failing: changing('secret: {secretName: key}'), passing: changing('emptyDir: {}') }),
  check: onContainer(checkContainer),
});
