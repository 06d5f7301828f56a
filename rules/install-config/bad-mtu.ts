import type { Rule } from '../../src/core/rule.ts';
import { usesOvn } from '../../src/model/install-config/networks.ts';
import { refusal } from './config-rule.ts';
import { inNetworking } from './examples.ts';

const MTU = { min: 1000, max: 8901, edge: 1200 };

export const badMtu: Rule = refusal({
  id: 'install-config/bad-mtu',
  summary: "The cluster network's MTU is out of range, or cannot be set here.",
  why: "It can be set only on AWS with OVNKubernetes, whose header takes 100 of the VPC's 9001 bytes.",
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Remove clusterNetworkMTU, or keep it within the range.',
  examples: inNetworking('clusterNetworkMTU: 9001', 'clusterNetworkMTU: 8901'),
  check(config, { forbids, within, fault }) {
    const mtu = config.networking.clusterNetworkMTU;
    if (mtu.value === 0) return;
    if (!config.platform.aws.isSet || !usesOvn(config)) forbids([mtu], 'only AWS with OVNKubernetes takes it');
    else if (mtu.value < MTU.min || mtu.value > MTU.max) within(mtu, MTU.min, MTU.max);
    else if (mtu.value > MTU.edge && config.compute.items.some(({ name }) => name.value === 'edge'))
      fault(mtu, `is above the ${MTU.edge} bytes that most edge zones carry`, {
        severity: 'warning',
        effect: { outcome: 'silent', consequence: 'large packets to and from edge nodes may be lost.' },
        help: "Check that the edge pool's zones carry this MTU.",
      });
  },
});
