import { object, sourceInstall } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { installResources, nameOf, podNetwork } from '../../src/rule-api/views.ts';
import { CALICO } from './support/examples.ts';

/** The kind that makes a plugin's operator roll it out, and the networkType that goes with it. */
const PLUGINS: ReadonlyMap<string, string> = new Map([
  ['AntreaInstall.operator.antrea.vmware.com', 'antrea'],
  ['CiliumConfig.cilium.io', 'Cilium'],
  ['Installation.operator.tigera.io', 'Calico'],
  ['NcpInstall.operator.nsx.vmware.com', 'ncp'],
]);

const calicoUnder = (fields: string): Example =>
  sourceInstall(fields, { 'manifests/calico.yaml': object('operator.tigera.io/v1', 'Installation', 'name: default') });

export const pluginNotSelected = defineRule({
  id: 'network/plugin-not-selected',
  severity: 'warning',
  summary: 'The manifests deploy a third-party plugin, but networkType is still OVNKubernetes.',
  why: 'The release deploys its own plugin unless networkType names another.',
  source: 'openshift/cluster-network-operator pkg/network/render.go',
  effect: {
    outcome: 'silent',
    consequence: 'pods are networked by OVN-Kubernetes, and the other plugin idles or gets in its way.',
  },
  help: "Set networkType to the plugin's name, or remove its manifests.",
  examples: () => ({ failing: calicoUnder(''), passing: calicoUnder(CALICO) }),
  check: onCluster('install', (cluster, report) => {
    const network = podNetwork(cluster);
    if (network?.plugin !== 'OVNKubernetes') return;
    const config = installResources(cluster).find((each) => PLUGINS.has(each.groupKind));
    if (!config) return;
    const message = `networkType is OVNKubernetes, but ${nameOf(config)} deploys another plugin.`;
    fieldAt(report, network.at, ...network.path, 'networkType').report(message, {
      help: `Write networkType: ${PLUGINS.get(config.groupKind)}, or remove that plugin's manifests.`,
      related: [config.get('kind').related('The other plugin.')],
    });
  }),
});
