import { defineRule, type Field, onPod, quote, relatedTo } from '../../src/rule-api/index.ts';
import { along } from '../../src/rule-api/references.ts';
import type { PodTemplate } from '../../src/rule-api/views.ts';
import { likely } from './support/effects.ts';
import { named } from './support/examples.ts';
import { defaultPortOf } from './support/images.ts';
import { containersOf, isLasting } from './support/pods.ts';

interface Listener {
  container: Field;
  /** Such as 80/TCP. */
  port: string;
  field: Field;
  /** Whether its container goes on without the port. */
  yields?: boolean;
}

function listenersOf(container: Field): Listener[] {
  const known = defaultPortOf(container);
  if (known) return [{ container, port: `${known.port}/TCP`, field: container.get('image'), yields: known.yields }];
  return along(container, 'ports.*').flatMap((entry) => {
    const field = entry.get('containerPort');
    return field.number ? [{ container, port: `${field.number}/${entry.get('protocol').text || 'TCP'}`, field }] : [];
  });
}

function checkPod(pod: PodTemplate): void {
  const lasting = containersOf(pod).filter(isLasting);
  const taken = new Map<string, Listener>();
  for (const listener of lasting.length > 1 ? lasting.flatMap(listenersOf) : []) {
    const { container, port, field, yields } = listener;
    const first = taken.get(port);
    if (!first) taken.set(port, listener);
    else if (first.container.get('name').text !== container.get('name').text && !(yields && first.yields))
      field.report(
        `The containers ${quote(first.container.get('name').text)} and ${quote(container.get('name').text)} both take port ${port}.`,
        relatedTo(first.field, 'The other one.'),
      );
  }
}

const beside = (image: string): string =>
  named('v1', 'Pod', 'web', `spec: {containers: [{name: web, image: "nginx:1"}, {name: more, image: "${image}"}]}`);

export const portTakenInPod = defineRule(likely('the later one to start cannot listen.', 'address already in use'), {
  id: 'workload/port-taken-in-pod',
  summary: "Two containers of a pod take one port, by their own word or by their image's default.",
  why: 'The containers of a pod share one address, and containerPort does not move a server to another port.',
  source: 'Kubernetes documentation, Pods; kiwigrid/k8s-sidecar src/healthz.py',
  help: "Move one of them in the program's own settings, or remove a port that its container does not listen on.",
  examples: () => ({ failing: beside('httpd:2'), passing: beside('redis:7') }),
  check: onPod('wanted', checkPod),
});
