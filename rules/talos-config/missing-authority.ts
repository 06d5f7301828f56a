import type { Rule } from '../../src/core/rule.ts';
import { isControlPlane, isWorker } from '../../src/sources/talos/config/machine-config.ts';
import { patched } from './examples.ts';
import { TALOS_REFUSES, V1ALPHA1_SOURCE, validatingMain } from './verdicts.ts';

export const missingAuthority: Rule = {
  id: 'talos-config/missing-authority',
  severity: 'error',
  summary: 'A certificate authority that the node needs is missing.',
  why: 'A control plane issues certificates, so it needs the keys. A worker needs at least a certificate to trust.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Generate the config with talosctl gen config, from the secrets of this cluster.',
  examples: {
    failing: patched('machine: {ca: {$patch: delete}}'),
    passing: patched('machine: {acceptedCAs: [{crt: Y3J0}]}'),
  },
  check: validatingMain((config, { refuse, demand }) => {
    const { machine, cluster } = config;
    const ca = machine.at('ca');
    if (isControlPlane(config)) {
      demand(ca.exists ? ca.at('key') : ca);
      if (cluster.at('etcd').exists) demand(cluster.at('etcd.ca'));
    } else if (isWorker(config) && !machine.at('acceptedCAs').isSet && !ca.at('crt').isSet) {
      refuse(ca.exists ? ca.at('crt') : ca, 'is missing, and so is machine.acceptedCAs');
    }
  }),
};
