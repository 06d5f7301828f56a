import { expect, test } from 'vitest';
import { CALICO, pluginOperator } from '../../rules/network/support/examples.ts';
import { configMap, object, subscription } from '../../src/rule-api/example-builders/installs.ts';
import { generatedInstall } from '../support/installs.ts';
import { installWith, verdictsOf } from '../support/verdicts.ts';

const OPERATOR = Object.values(pluginOperator('[{operator: Exists}]'));
const running = (text) => installWith([...OPERATOR, text], CALICO);
const calico = (cidr) =>
  object(
    'operator.tigera.io/v1',
    'Installation',
    'name: default',
    `spec: {calicoNetwork: {ipPools: [{cidr: ${cidr}}]}}`,
  );
const cilium = (ipam) => object('cilium.io/v1alpha1', 'CiliumConfig', 'name: cilium', `spec: {ipam: {${ipam}}}`);
const NETWORK = object('config.openshift.io/v1', 'Network', 'name: cluster', 'spec: {networkType: Cilium}');
const STOCK = 'operator: {clusterPoolIPv4PodCIDRList: [10.0.0.0/8]}';
const OUTSIDE = 'plugin-pool-outside-cluster-network';

test.each([
  [
    'only a Subscription',
    installWith([subscription('openshift-operators')], CALICO),
    'warning plugin-not-deployed dead',
  ],
  [
    'a generated Network edited to another plugin',
    generatedInstall({ files: { 'manifests/cluster-network-02-config.yml': NETWORK } }),
    'error plugin-not-deployed dead',
  ],
  ['a misspelt built-in plugin', installWith([], 'networking: {networkType: OVNKubernets}')],
  [
    'an operator that tolerates only masters',
    installWith(Object.values(pluginOperator('[{key: node-role.kubernetes.io/master, operator: Exists}]')), CALICO),
    'warning plugin-cannot-start dead',
  ],
  ['a smaller pool', running(calico('10.129.0.0/16'))],
  ['a larger pool', running(calico('10.128.0.0/9')), `error ${OUTSIDE} dead`],
  ['a pool that is no range', running(calico('POD_CIDR'))],
  ["Cilium's stock pool", running(cilium(STOCK)), `warning ${OUTSIDE} late`],
  ['a pool that is not in use', running(cilium(`mode: kubernetes, ${STOCK}`))],
  [
    'a rendered Cilium chart',
    running(
      configMap(
        'name: cilium-config, namespace: default',
        'data: {cluster-pool-ipv4-cidr: 10.0.0.0/8, cluster-pool-ipv6-cidr: "fd00::/104"}',
      ),
    ),
    `warning ${OUTSIDE} late`,
  ],
])('%s', async (_, files, verdict) => {
  const verdicts = await verdictsOf('network', files);
  expect(verdicts.filter((each) => each.includes(' plugin-'))).toEqual(verdict ? [verdict] : []);
});
