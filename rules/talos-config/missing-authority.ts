import { defineRule, whereKnown } from '../../src/rule-api/index.ts';
import {
  isControlPlane,
  isWorker,
  onMainValidation,
  patched,
  TALOS_REFUSES,
  V1ALPHA1_SOURCE,
} from '../../src/rule-api/talos.ts';

export const missingAuthority = defineRule({
  id: 'talos-config/missing-authority',
  severity: 'error',
  summary: 'A certificate authority that the node needs is missing.',
  why: 'A control plane issues certificates, so it needs the keys. A worker needs at least a certificate to trust.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Generate the config with talosctl gen config, from the secrets of this cluster.',
  examples: () => ({
    failing: patched('machine: {ca: {$patch: delete}}'),
    passing: patched('machine: {acceptedCAs: [{crt: Y3J0}]}'),
  }),
  check: onMainValidation((config) => {
    const { machine, cluster } = config;
    const ca = machine.get('ca');
    if (isControlPlane(config)) {
      whereKnown(() => (ca.exists ? ca.get('key') : ca).need());
      if (cluster.get('etcd').exists) cluster.get('etcd.ca').need();
    } else if (isWorker(config) && !machine.get('acceptedCAs').isSet && !ca.get('crt').isSet) {
      (ca.exists ? ca.get('crt') : ca).refuse('is missing, and so is machine.acceptedCAs');
    }
  }),
});
