import { type Check, type Cluster, type Field, onPod, type Resource } from '../../../src/rule-api/index.ts';
import {
  addWords,
  along,
  isWanted,
  providersOf,
  referencesFor,
  referencesOfPod,
  targetOf,
} from '../../../src/rule-api/references.ts';
import { memoize, memoizeByValue, numberAt } from '../../../src/rule-api/values.ts';
import { fieldOfPod, type PodTemplate, PROBE_FIELDS, podTemplates } from '../../../src/rule-api/views.ts';

/** The pods that some controller will try to create. */
export const wantedPods = memoize((cluster: Cluster): PodTemplate[] =>
  podTemplates(cluster).filter((pod) => isWanted(cluster, pod)),
);

export const containersOf = memoize((pod: PodTemplate): readonly Field[] =>
  ['initContainers.*', 'containers.*'].flatMap((list) => along(fieldOfPod(pod), list)),
);

/** Visits each container of the pods that are wanted. */
export const onContainer = (visit: (container: Field, pod: PodTemplate, cluster: Cluster) => void): Check =>
  onPod('wanted', (pod, cluster) => {
    for (const container of containersOf(pod)) visit(container, pod, cluster);
  });

/** Whether it runs for as long as its pod does. */
export const isLasting = (container: Field): boolean =>
  container.path.at(-2) === 'containers' || container.get('restartPolicy').text === 'Always';

export const isJob = ({ owner }: PodTemplate): boolean => owner.kind === 'Job' || owner.kind === 'CronJob';

export const replicasOf = ({ owner, path }: PodTemplate): number =>
  numberAt(owner.decoded, ...path.slice(0, -2), 'replicas') ?? 1;

/** The horizontal autoscaler of each workload that has one. */
export const scalersOf = memoize(
  (cluster: Cluster): ReadonlyMap<Resource | undefined, Resource> =>
    new Map(
      referencesFor(cluster, 'scale')
        .filter(({ from }) => from.kind !== 'VerticalPodAutoscaler')
        .map((reference) => [targetOf(cluster, reference), reference.from]),
    ),
);

/** A count, or a percentage of the replicas. */
export function scaled({ value }: Field, replicas: number, round: (share: number) => number): number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && /^\d+%$/.test(value)
    ? round((Number.parseInt(value, 10) * replicas) / 100)
    : undefined;
}

/** Whether a Deployment stops no old pod until a new one is ready. */
export function surgesFirst(pod: PodTemplate): boolean {
  const { owner } = pod;
  if (owner.kind !== 'Deployment' || owner.get('spec.strategy.type').text === 'Recreate') return false;
  const share = (name: string, round: (share: number) => number): number | undefined => {
    const field = owner.get(`spec.strategy.rollingUpdate.${name}`);
    return scaled(field.exists ? field : field.holding('25%'), replicasOf(pod), round);
  };
  return share('maxUnavailable', Math.floor) === 0 && (share('maxSurge', Math.ceil) ?? 0) > 0;
}

const SETTINGS = ['command', 'args', 'env', ...PROBE_FIELDS.map((probe) => `${probe}.exec`)];

const wordsOf = memoize(({ value }: { value: Parameters<typeof addWords>[0] }) => addWords(value, new Set()));

const settingsOf = memoize((cluster: Cluster) =>
  memoizeByValue((pod: PodTemplate): ReadonlySet<string>[] => {
    const own = new Set<string>();
    for (const container of containersOf(pod)) for (const place of SETTINGS) addWords(container.get(place).value, own);
    addWords(pod.owner.entry(...pod.path.slice(0, -1), 'metadata', 'annotations').value, own);
    const configs = referencesOfPod(pod).filter(({ kind }) => kind === 'ConfigMap' || kind === 'Secret');
    return [own, ...configs.flatMap((config) => providersOf(cluster, config).slice(0, 1)).map(({ by }) => wordsOf(by))];
  }),
);

/** Whether a pod's commands, variables, annotations or config files have the number, so that it may listen there. */
export const mentionsPort = (cluster: Cluster, pod: PodTemplate, port: number): boolean =>
  settingsOf(cluster)(pod).some((words) => words.has(String(port)));

export const argumentsOf = (container: Field): Field[] => [
  ...container.get('command').items,
  ...container.get('args').items,
];

/** Of a port that may be given by its name. */
export const numberOf = (container: Field, port: Field): number | undefined =>
  port.number ||
  along(container, 'ports.*')
    .find((declared) => declared.get('name').text === port.text)
    ?.get('containerPort').number;

/** Whether it is started again even after it succeeds. */
export const isRestarted = (pod: PodTemplate, container: Field): boolean =>
  !isJob(pod) && (pod.spec.restartPolicy ?? 'Always') === 'Always' && isLasting(container);

/** The ports that its probes ask on the pod's own address. */
export const probedPorts = (container: Field): Field[] =>
  PROBE_FIELDS.flatMap((probe) => container.get(probe).entries)
    .filter((handler) => handler.get('port').exists && !handler.get('host').isSet)
    .map((handler) => handler.get('port'));

/** A container's own setting wins over its pod's. */
export const securitySetting = (pod: PodTemplate, container: Field, key: string): Field =>
  container.entry('securityContext', key).ifSet ?? fieldOfPod(pod).entry('securityContext', key);
