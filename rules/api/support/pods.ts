import { type Check, type FieldOf, on } from '../../../src/rule-api/index.ts';

export type PodSpec = FieldOf<'core.PodSpec'>;
export type Container = FieldOf<'core.Container'>;

export const containersOf = (pod: PodSpec): Container[] => [
  ...pod.get('initContainers').items,
  ...pod.get('containers').items,
];

export const isSidecar = (container: Container): boolean => container.value?.restartPolicy === 'Always';

/** Visits each container together with its pod. */
export const onContainers = (visit: (container: Container, pod: PodSpec) => void): Check =>
  on('core.PodSpec', (pod) => {
    for (const container of containersOf(pod)) visit(container, pod);
  });

/** Visits each Pod and each pod template. */
export const onPods = (visit: (metadata: FieldOf<'meta.ObjectMeta'>, spec: PodSpec) => void): Check =>
  on(['core.Pod', 'core.PodTemplateSpec'], (pod) => visit(pod.get('metadata'), pod.get('spec')));
