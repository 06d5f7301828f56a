import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

export const badBootstrapInPlace: Rule = refusal({
  id: 'install-config/bad-bootstrap-in-place',
  summary: 'bootstrapInPlace lacks its disk, or the control plane is not a single node.',
  why: 'Only "create single-node-ignition-config" reads this block, and only that command checks it.',
  source: 'openshift/installer pkg/asset/ignition/bootstrap/bootstrap_in_place.go',
  help: 'Write controlPlane.replicas: 1 and name the installationDisk, or remove bootstrapInPlace.',
  severity: 'warning',
  examples: atTopLevel('', 'controlPlane: {replicas: 1}', 'none', {
    top: 'bootstrapInPlace: {installationDisk: /dev/sda}',
  }),
  check({ bootstrapInPlace, controlPlane }, { needs, expects }, { agentConfig }) {
    const { replicas } = controlPlane;
    if (!bootstrapInPlace.isSet || agentConfig) return;
    needs([bootstrapInPlace.installationDisk], 'the node has to know which disk to install to');
    expects(replicas, replicas.value === 1, 'be 1 to bootstrap in place');
  },
});
