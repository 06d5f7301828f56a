// The namespaces that exist without the user: from each operator's manifests/, install/ or bindata/.
import { once } from '../../core/memoize.ts';
import type { Provision } from '../views/payload.ts';

const BY_API_SERVER = ['default', 'kube-system', 'kube-public', 'kube-node-lease', 'openshift', 'openshift-node'];

/** Without the prefix `openshift-`. */
const NAMESPACES: readonly (readonly [names: string, provision: Provision])[] = [
  ['cluster-version etcd infra kube-apiserver kube-controller-manager kube-scheduler', {}],
  ['config config-managed machine-api monitoring user-workload-monitoring', {}],
  ['cloud-network-config-controller cluster-machine-approver kube-storage-version-migrator-operator', {}],
  ['cloud-platform-infra kni-infra nutanix-infra openstack-infra ovirt-infra vsphere-infra', {}],
  ['apiserver-operator authentication-operator cluster-storage-operator config-operator dns-operator', {}],
  ['controller-manager-operator etcd-operator kube-apiserver-operator kube-controller-manager-operator', {}],
  ['kube-scheduler-operator machine-config-operator network-operator service-ca-operator', {}],
  ['console console-operator console-user-settings', { capability: 'Console' }],
  ['cloud-controller-manager cloud-controller-manager-operator', { capability: 'CloudControllerManager' }],
  ['operators operator-lifecycle-manager', { capability: 'OperatorLifecycleManager' }],
  ['cloud-credential-operator', { capability: 'CloudCredential' }],
  ['cluster-csi-drivers', { capability: 'Storage' }],
  ['image-registry', { capability: 'ImageRegistry' }],
  ['ingress-operator', { capability: 'Ingress' }],
  ['insights', { capability: 'Insights' }],
  ['marketplace', { capability: 'marketplace' }],
  ['cluster-node-tuning-operator', { capability: 'NodeTuning' }],
  ['cluster-samples-operator', { capability: 'openshift-samples' }],
  ['cluster-olm-operator', { capability: 'OperatorLifecycleManagerV1', from: '4.18' }],
  ['cluster-api cluster-api-operator platform-operators', { preview: true }],
  ['lightspeed', { preview: true }],
  ['apiserver authentication oauth-apiserver controller-manager route-controller-manager', { needsNode: true }],
  ['dns service-ca kube-storage-version-migrator manila-csi-driver', { needsNode: true }],
  ['ingress ingress-canary', { capability: 'Ingress', needsNode: true }],
  ['multus host-network network-diagnostics network-node-identity', { needsNode: true }],
  ['ovn-kubernetes', { needsNode: true, plugin: 'OVNKubernetes' }],
  ['sdn', { needsNode: true, plugin: 'OpenShiftSDN' }],
  ['kuryr', { needsNode: true, plugin: 'Kuryr' }],
  ['frr-k8s', { needsNode: true, networkSetting: 'frr' }],
  ['network-console kube-proxy', { needsNode: true }],
  ['catalogd operator-controller', { capability: 'OperatorLifecycleManagerV1', from: '4.18', needsNode: true }],
];

const provisions = once(
  (): ReadonlyMap<string, Provision> =>
    new Map([
      ...BY_API_SERVER.map((name): [string, Provision] => [name, {}]),
      ...NAMESPACES.flatMap(([names, provision]) =>
        names.split(' ').map((name): [string, Provision] => [`openshift-${name}`, provision]),
      ),
    ]),
);

export const payloadNamespace = (name: string): Provision | undefined => provisions().get(name);
