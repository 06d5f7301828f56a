import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { atMostOne, defineRule, type FieldOf, on, pick, pluck } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';
import { type Container, containersOf } from './support/pods.ts';

function checkMount(mount: FieldOf<'core.VolumeMount'>, container: Container): void {
  const { mountPropagation = 'None', recursiveReadOnly, readOnly } = mount.value ?? {};
  atMostOne(pick(mount, 'subPath', 'subPathExpr'));
  if (mountPropagation === 'Bidirectional' && !container.value?.securityContext?.privileged)
    mount.get('mountPropagation').refuseValue('the container is not privileged');
  const isRecursive = recursiveReadOnly === 'Enabled' || recursiveReadOnly === 'IfPossible';
  if (isRecursive && (!readOnly || mountPropagation !== 'None'))
    mount.get('recursiveReadOnly').refuseValue('that needs readOnly: true and no mountPropagation');
}

export const volumeMount = defineRule(API_SERVER, {
  id: 'api/volume-mount',
  summary: 'A mount has options that do not go together.',
  why: 'Bidirectional propagation needs a privileged container, a recursive read-only mount has to be read-only, and only a claim can be used as a block device.',
  source: validationOf('core'),
  help: 'Remove one of the options that clash.',
  examples: () =>
    contrast(
      (mode) =>
        pod(
          `volumeMounts: [{name: data, mountPath: /data, mountPropagation: ${mode}}]`,
          'volumes: [{name: data, emptyDir: {}}]',
        ),
      'Bidirectional',
      'HostToContainer',
    ),
  check: [
    on('core.Container', (container) => {
      for (const mount of container.get('volumeMounts').items) checkMount(mount, container);
    }),
    on('core.PodSpec', (spec) => {
      const users = containersOf(spec).filter(({ value }) => value?.volumeDevices);
      if (users.length === 0) return;
      const notClaims = new Set(
        spec.value?.volumes
          ?.filter((volume) => !volume.persistentVolumeClaim && !volume.ephemeral)
          .map(({ name }) => name),
      );
      for (const container of users) {
        const mounted = new Set(container.value?.volumeMounts?.map(({ name }) => name));
        for (const name of pluck(container.get('volumeDevices').items, 'name')) {
          if (notClaims.has(name.value))
            name.refuseValue('only a persistentVolumeClaim or ephemeral volume can be a device');
          else if (mounted.has(name.value)) name.refuseValue('the container also mounts that volume');
        }
      }
    }),
  ],
});
