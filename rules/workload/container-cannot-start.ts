import { type Cluster, defineRule, type Field, onPod, quote } from '../../src/rule-api/index.ts';
import { along } from '../../src/rule-api/references.ts';
import type { PodTemplate } from '../../src/rule-api/views.ts';
import { amountOf } from './support/amounts.ts';
import { claimsOf } from './support/claims.ts';
import { likely } from './support/effects.ts';
import { web } from './support/examples.ts';
import { containersOf, securitySetting } from './support/pods.ts';

/** Below this, no runtime gets as far as the command. */
const LEAST_MEMORY = 2 ** 20;

function checkUser(pod: PodTemplate, container: Field): void {
  const [user, nonRoot] = ['runAsUser', 'runAsNonRoot'].map((key) => securitySetting(pod, container, key));
  if (user?.value === 0 && nonRoot?.isTrue)
    user.report(`The container ${quote(container.get('name').text)} runs as user 0, but runAsNonRoot is true for it.`, {
      help: 'Choose another user, or set runAsNonRoot to false in this container.',
      given: nonRoot,
    });
}

function checkCommand(container: Field): void {
  const probes = ['startupProbe', 'livenessProbe', 'readinessProbe', 'lifecycle.postStart'];
  for (const list of ['command', ...probes.map((probe) => `${probe}.exec.command`)]) {
    const program = container.get(list).entry(0);
    if (/^[\w./-]+ +\S/.test(program.text))
      program.report(`${program.label} has spaces in it, and is taken whole as the name of the program.`, {
        help: 'Write each word as an item of its own, or run the line with sh -c.',
      });
  }
}

function checkMemory(container: Field): void {
  const limit = container.get('resources.limits.memory');
  if (amountOf(limit) > 0 && amountOf(limit) < LEAST_MEMORY)
    limit.report(`The memory limit ${quote(limit.value)} is only ${amountOf(limit)} bytes.`, {
      help: 'Write the unit Mi or Gi. A small m means thousandths.',
    });
}

function checkVolumeModes(cluster: Cluster, pod: PodTemplate): void {
  const volumes = new Map(
    claimsOf(cluster, pod).map(({ reference, claim }) => [
      pod.owner.entry(...reference.holder.path.slice(0, -1), 'name').text,
      claim,
    ]),
  );
  for (const list of volumes.size > 0 ? ['volumeMounts', 'volumeDevices'] : []) {
    for (const name of containersOf(pod).flatMap((container) => along(container, `${list}.*.name`))) {
      const mode = volumes.get(name.text)?.get('spec.volumeMode');
      if (mode && (mode.text === 'Block') !== (list === 'volumeDevices'))
        name.report(
          `The volume ${quote(name.text)} is under ${list}, but its claim has the volumeMode ${mode.text || 'Filesystem'}.`,
          {
            help: 'List a Block volume under volumeDevices, and any other under volumeMounts.',
            given: mode,
          },
        );
    }
  }
}

const runningAs = (user: number): string =>
  web({ pod: 'securityContext: {runAsNonRoot: true}', container: `securityContext: {runAsUser: ${user}}` });

export const containerCannotStart = defineRule(likely('the pod is created and placed, but never becomes ready.'), {
  id: 'workload/container-cannot-start',
  summary: 'The kubelet or the runtime cannot start a container, or run its probe.',
  why: 'They refuse user 0 under runAsNonRoot, a command line in place of a program, a memory limit of a few bytes, and a volume of the other mode. The API server takes all of these.',
  source: 'kubernetes/kubernetes pkg/kubelet/kuberuntime/security_context_others.go, pkg/kubelet/volumemanager',
  help: 'Correct the setting.',
  examples: () => ({ failing: runningAs(0), passing: runningAs(1000) }),
  check: onPod('wanted', (pod, cluster) => {
    checkVolumeModes(cluster, pod);
    for (const container of containersOf(pod)) {
      checkUser(pod, container);
      checkCommand(container);
      checkMemory(container);
    }
  }),
});
