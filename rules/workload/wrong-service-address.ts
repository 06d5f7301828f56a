import { together } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  defineRule,
  type Field,
  hasUnreadParts,
  onPod,
  quote,
  relatedTo,
} from '../../src/rule-api/index.ts';
import { along, hasMaker, holdsAllOf, providersOf, referencesOfPod, targetOf } from '../../src/rule-api/references.ts';
import type { PodTemplate } from '../../src/rule-api/views.ts';
import { likely } from './support/effects.ts';
import { web, webService } from './support/examples.ts';
import { argumentsOf, containersOf } from './support/pods.ts';
import { portsOf } from './support/services.ts';
import { chooseAmong } from './support/wording.ts';

interface Address {
  name: string;
  /** Undefined for a short name. */
  namespace?: string;
  port?: string;
}

const FULL_NAME =
  /(?:^|[\s=,@/])(?<name>[a-z][a-z\d-]{0,62})\.(?<namespace>[a-z\d-]{1,63})\.svc(?:\.cluster\.local)?(?::(?<port>\d+))?(?=$|[\s,/?])/g;
const SHORT_URL = /:\/\/(?:[^\s/@]{1,200}@)?(?<name>[a-z][a-z\d-]{0,62}):(?<port>\d+)(?=$|[\s,/?])/g;

const addressesIn = ({ text }: Field): Address[] =>
  [FULL_NAME, SHORT_URL]
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .map(({ groups: { name = '', namespace, port } = {} }) => ({ name, namespace, port }));

/** Its arguments and variables, with those that come from a whole ConfigMap. */
const settingsOf = (cluster: Cluster, pod: PodTemplate): Field[] => [
  ...containersOf(pod).flatMap((one) => [...argumentsOf(one), ...along(one, 'env.*.value')]),
  ...referencesOfPod(pod)
    .filter(({ holder }) => holder.name === 'configMapRef')
    .flatMap((reference) => targetOf(cluster, reference)?.get('data').entries ?? []),
];

function checkPort(cluster: Cluster, field: Field, { name, namespace, port }: Address): void {
  const service = targetOf(cluster, { kind: 'Service', name, namespace });
  // The name of a headless Service leads to the pods themselves.
  if (!port || !service || service.namespace !== namespace || service.get('spec.clusterIP').text === 'None') return;
  const numbers = portsOf(service).map((one) => one.get('port').number);
  if (numbers.length > 0 && !numbers.includes(Number(port)))
    field.report(`The Service ${quote(name)} has no port ${port}.`, {
      help: chooseAmong(port, numbers),
      ...relatedTo(service.get('spec.ports'), 'Its ports.'),
    });
}

function checkNamespace(cluster: Cluster, field: Field, { name, namespace }: Address, own: string | undefined): void {
  const wanted = namespace ?? own;
  const [only, other] = providersOf(cluster, { kind: 'Service', name, namespace: undefined });
  if (!wanted || !only?.namespace || other || only.namespace === wanted || hasUnreadParts(cluster)) return;
  // Another namespace may well have a Service of the same name, but `default` is left over from before a move.
  const isLeftOver = wanted === 'default' && only.namespace === own && !hasMaker(cluster, wanted);
  if (isLeftOver || holdsAllOf(cluster, wanted, 'Service'))
    field.report(`The Service ${quote(name)} is in the namespace ${quote(only.namespace)}, not in ${quote(wanted)}.`, {
      help: `Write ${quote(`${name}.${only.namespace}.svc`)}.`,
      ...relatedTo(only.by.get('metadata.name'), 'The Service.'),
    });
}

/** On the host's network, the default policy falls back to the node's resolver. */
function checkResolver(cluster: Cluster, { spec }: PodTemplate, field: Field, { name, namespace }: Address): void {
  const policy = spec.dnsPolicy ?? 'ClusterFirst';
  const asksNode = policy === 'Default' || (policy === 'ClusterFirst' && spec.hostNetwork);
  if (asksNode && !spec.dnsConfig && namespace && targetOf(cluster, { kind: 'Service', name, namespace }))
    field.report(`This pod uses its node's resolver, which does not know the Service ${quote(name)}.`, {
      help: 'Set dnsPolicy: ClusterFirstWithHostNet.',
    });
}

const calling = (port: number): string =>
  together(web({ container: `env: [{name: SELF, value: "http://web.default.svc:${port}"}]` }), webService());

export const wrongServiceAddress = defineRule(likely('the pod cannot reach that Service.'), {
  id: 'workload/wrong-service-address',
  summary:
    'A variable or argument calls a Service in the wrong namespace, on a port that it lacks, or without cluster DNS.',
  why: "A short name is looked up in the caller's namespace, and a Service answers on its port, not on its targetPort.",
  source: 'Kubernetes documentation, DNS for Services and Pods',
  help: 'Correct the address.',
  examples: () => ({ failing: calling(8080), passing: calling(80) }),
  check: onPod('wanted', (pod, cluster) => {
    if (pod.spec.hostAliases || pod.spec.dnsConfig?.searches) return;
    for (const field of settingsOf(cluster, pod))
      for (const address of addressesIn(field)) {
        const own = pod.owner.namespace;
        checkPort(cluster, field, { ...address, namespace: address.namespace ?? own });
        checkNamespace(cluster, field, address, own);
        checkResolver(cluster, pod, field, address);
      }
  }),
});
