import { pod } from '../../src/rule-api/examples.ts';
import { defineRule, type Effect, listed, onPod, quote } from '../../src/rule-api/index.ts';
import { containersIn, isProbed, missingPortOf, PROBE_FIELDS } from '../../src/rule-api/views.ts';

const logLine = 'Probe errored';

const NEVER_READY: Effect = {
  outcome: 'silent',
  consequence: 'the probe never passes, so the pod never becomes ready.',
  logLine,
};
const NEVER_RUNS: Effect = {
  outcome: 'silent',
  consequence: 'the probe never runs, so a hung container is not restarted.',
  logLine,
};

const probing = (name: string): string =>
  pod(`ports: [{name: http, containerPort: 8080}]\nreadinessProbe: {tcpSocket: {port: ${name}}}`);

export const unknownPortName = defineRule({
  id: 'probe/unknown-port-name',
  severity: 'error',
  summary: 'A probe names a port that its container does not declare.',
  why: "The API server checks only the form of the name. The kubelet looks it up among that one container's ports, and discards each check that it cannot make.",
  source: 'kubernetes/kubernetes pkg/probe/util.go, pkg/kubelet/prober/worker.go',
  effect: NEVER_READY,
  help: "Give one of the container's ports that name, or write the number.",
  examples: () => ({ failing: probing('web'), passing: probing('http') }),
  check: onPod('any', (pod) => {
    for (const each of containersIn(pod).filter(isProbed)) {
      const { container } = each;
      for (const field of PROBE_FIELDS) {
        const missing = missingPortOf(each, field);
        if (!missing) continue;
        const names = (container.ports ?? []).flatMap(({ name }) => (name ? [quote(name)] : []));
        const message = `Container ${quote(container.name)} has no port named ${quote(missing.name)} for its ${field}.`;
        pod.owner.entry(...each.path, field, missing.handler, 'port').report(message, {
          help: names.length > 0 ? `Write ${listed(names, 'or')}, or the number of the port.` : undefined,
          effect: field === 'livenessProbe' ? NEVER_RUNS : undefined,
          related: container.ports && [{ at: pod.owner, path: [...each.path, 'ports'], message: 'Its ports.' }],
        });
      }
    }
  }),
});
