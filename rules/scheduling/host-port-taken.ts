import { withExtra, workload } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { stringAt } from '../../src/rule-api/values.ts';
import { isForOpenShift, ownWorkloads, payloadNamespace, podTemplates } from '../../src/rule-api/views.ts';

/** What listens on every node, whatever the platform and the network plugin. */
const TAKEN: ReadonlyMap<string, string> = new Map([
  ['22/TCP', 'sshd'],
  ['9001/TCP', 'the machine config daemon'],
  ['9100/TCP', "the release's node-exporter"],
  ['9537/TCP', "CRI-O's metrics"],
  ['10250/TCP', 'the kubelet'],
]);

const exporterOn = (port: number): Example =>
  withExtra(
    workload('DaemonSet', 'exporter', { pod: 'hostNetwork: true', container: `ports: [{containerPort: ${port}}]` }),
  );

export const hostPortTaken = defineRule({
  id: 'scheduling/host-port-taken',
  severity: 'warning',
  summary: 'A pod wants a host port that OpenShift uses on every node.',
  why: 'The usual case is a second node-exporter on 9100. On the host network, each container port is a host port.',
  source: 'openshift/enhancements dev-guide/host-port-registry.md',
  effect: {
    outcome: 'silent',
    consequence: "the pods stay Pending or cannot listen, or take the port from the release's own.",
    logLine: "node(s) didn't have free ports for the requested pod ports",
  },
  help: 'Use another port.',
  examples: () => ({ failing: exporterOn(9100), passing: exporterOn(19100) }),
  check: onCluster('pods', (cluster, report) => {
    const usesHost = podTemplates(cluster).some(
      ({ spec }) => spec.hostNetwork || spec.containers?.some(({ ports }) => ports?.some(({ hostPort }) => hostPort)),
    );
    if (!usesHost || !isForOpenShift(cluster)) return;
    for (const { at, title, hostPorts } of ownWorkloads(cluster)) {
      const namespace = stringAt(at.value, 'metadata', 'namespace') ?? '';
      // The release's own manifests may be among the files.
      if (namespace.startsWith('openshift-') && payloadNamespace(namespace)) continue;
      for (const { port, path } of hostPorts.filter((each) => TAKEN.has(each.port)))
        fieldAt(report, at, ...path).report(
          `${title} wants host port ${port}, which ${TAKEN.get(port)} has on every node.`,
        );
    }
  }),
});
