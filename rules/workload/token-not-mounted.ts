import { type Cluster, defineRule, type Field, onPod, relatedTo } from '../../src/rule-api/index.ts';
import { along, targetOf } from '../../src/rule-api/references.ts';
import { accountNameOf, fieldOfPod, type PodTemplate } from '../../src/rule-api/views.ts';
import { fatalCommands } from './support/commands.ts';
import { likely } from './support/effects.ts';
import { web } from './support/examples.ts';
import { repositoryOf } from './support/images.ts';
import { argumentsOf, containersOf } from './support/pods.ts';

const NEEDS_TOKEN =
  /^--?(?:in-?cluster(?:-config)?|leader-elect|enable-leader-election)(?:=true)?$|\/run\/secrets\/kubernetes\.io\/serviceaccount\/token/;

const OTHER_CREDENTIALS = /kube-?config|\.kube\b|--token|--server|--local|--dry-run|\blogin\b/i;

const API_VERBS = /^(?:get|apply|create|delete|patch|wait|rollout|scale|label|annotate|exec)$/;

/** Programs that do nothing without the API server. */
const API_CLIENT =
  /\/(?:kube-state-metrics|metrics-server|external-dns|k8s-sidecar|kube-rbac-proxy|reloader|cert-manager-(?:controller|cainjector|webhook)|ingress-nginx\/controller)$/;

function signOfNeed(container: Field): Field | undefined {
  const call = fatalCommands(container).find(
    ({ program, words }) => ['kubectl', 'oc'].includes(program) && words.some((word) => API_VERBS.test(word)),
  );
  const image = API_CLIENT.test(repositoryOf(container)) ? container.get('image') : undefined;
  return argumentsOf(container).find(({ text }) => NEEDS_TOKEN.test(text)) ?? call?.field ?? image;
}

function hasOwnCredentials(container: Field): boolean {
  const mounts = along(container, 'volumeMounts.*.mountPath');
  const settings = [...argumentsOf(container), ...along(container, 'env.*.name'), ...mounts];
  return (
    container.get('envFrom').isSet ||
    mounts.some(({ text }) => text.includes('/run/secrets')) ||
    settings.some(({ text }) => OTHER_CREDENTIALS.test(text))
  );
}

/** The pod's own setting wins over its account's. */
function settingOf(cluster: Cluster, pod: PodTemplate): Field | undefined {
  const account = { kind: 'ServiceAccount', name: accountNameOf(pod), namespace: pod.owner.namespace };
  const key = 'automountServiceAccountToken';
  return fieldOfPod(pod).get(key).ifSet ?? targetOf(cluster, account)?.get(key);
}

const mounting = (isOn: boolean): string =>
  web({ pod: `automountServiceAccountToken: ${isOn}`, container: 'args: [--leader-elect]' });

export const tokenNotMounted = defineRule(
  likely('the container cannot call the API server.', 'serviceaccount/token: no such file or directory'),
  {
    id: 'workload/token-not-mounted',
    summary: "A container calls the API server, but its account's token is not mounted.",
    why: 'A pod that does not set automountServiceAccountToken takes the setting of its account. A flag, a call of kubectl or a well-known image shows the need.',
    source: 'Kubernetes documentation, Configure Service Accounts for Pods',
    help: 'Set automountServiceAccountToken: true in the pod.',
    examples: () => ({ failing: mounting(false), passing: mounting(true) }),
    check: onPod('wanted', (pod, cluster) => {
      for (const container of containersOf(pod)) {
        const sign = signOfNeed(container);
        const setting = sign && !hasOwnCredentials(container) ? settingOf(cluster, pod) : undefined;
        if (setting?.value === false)
          sign?.report(
            "This needs the token of the pod's account, but automountServiceAccountToken is false.",
            relatedTo(setting, 'It is turned off here.'),
          );
      }
    }),
  },
);
