import { type Cluster, defineRule, type Field, relatedTo } from '../../src/rule-api/index.ts';
import { type PodTemplate, resourcesOf } from '../../src/rule-api/views.ts';
import { likely } from './support/effects.ts';
import { web } from './support/examples.ts';
import { argumentsOf, containersOf, isLasting, numberOf, onContainer, probedPorts } from './support/pods.ts';
import { podsBehind, portsOf, targetPortOf } from './support/services.ts';

const LOOPBACK = /^--?([\w.-]+)[= ](?:\w+:\/\/)?(?:127\.0\.0\.1|localhost|\[::1\])(?::(\d+))?$/;

/** Flags for one of a program's listeners, and those for its main one. Others may name a server that it calls. */
const ANY_LISTENER = /bind|listen|^(?:metrics|health|http)-addr(?:ess)?$/;
const MAIN_LISTENER = /^(?:bind|listen)(?:[-_](?:address|addr|host|ip))?$/;

const OTHER_ADDRESS = /0\.0\.0\.0|\[::\]|(?:^|=):\d|\$/;

const servedPorts = (cluster: Cluster, pod: PodTemplate): Field[] =>
  resourcesOf(cluster, 'Service')
    .filter((service) => podsBehind(cluster, service).includes(pod))
    .flatMap((service) => portsOf(service).map(targetPortOf));

function checkContainer(container: Field, pod: PodTemplate, cluster: Cluster): void {
  const words = argumentsOf(container);
  for (const [index, word] of words.entries()) {
    const setting = /^-[\w.-]+$/.test(word.text) ? `${word.text} ${words[index + 1]?.text}` : word.text;
    const [, flag, port] = LOOPBACK.exec(setting) ?? [];
    if (!flag) continue;
    // Another container may be a proxy on the pod's address, or the server that --host names.
    const isAlone = containersOf(pod).filter(isLasting).length === 1;
    const isMain = MAIN_LISTENER.test(flag) || (isAlone && flag === 'host');
    const decides = port
      ? ANY_LISTENER.test(flag) &&
        !words.some((other) => other !== word && other.text.endsWith(`:${port}`) && OTHER_ADDRESS.test(other.text))
      : isMain && isAlone && !words.some(({ text }) => OTHER_ADDRESS.test(text));
    if (!decides) continue;
    const callers = [...probedPorts(container), ...(isAlone && port ? servedPorts(cluster, pod) : [])];
    const caller = callers.find((one) => !port || numberOf(container, one) === Number(port));
    if (caller)
      word.report(
        `The container listens on loopback only, but ${caller.kind === 'Service' ? 'a Service' : 'its probe'} calls the pod's address.`,
        relatedTo(caller, 'It is called here.'),
      );
  }
}

const listeningOn = (address: string): string =>
  web({ container: `args: ["--listen=${address}:8080"], readinessProbe: {tcpSocket: {port: 8080}}` });

export const listensOnLoopback = defineRule(
  likely('the pod never becomes ready, or is never reached.', 'connection refused'),
  {
    id: 'workload/listens-on-loopback',
    summary: "A container's arguments bind it to loopback, where neither its probe nor its Service reaches it.",
    why: "The kubelet and Services connect to the pod's own address.",
    source: 'kubernetes/kubernetes pkg/kubelet/prober/prober.go',
    help: 'Listen on 0.0.0.0.',
    examples: () => ({ failing: listeningOn('127.0.0.1'), passing: listeningOn('0.0.0.0') }),
    check: onContainer(checkContainer),
  },
);
