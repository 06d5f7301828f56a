import { inNetworking } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, usesOvn } from '../../src/rule-api/install-config.ts';

const MTU = { min: 1000, max: 8901, edge: 1200 };

export const badMtu = defineRule(INSTALLER, {
  id: 'install-config/bad-mtu',
  summary: "The cluster network's MTU is out of range, or cannot be set here.",
  why: "It can be set only on AWS with OVNKubernetes, whose header takes 100 of the VPC's 9001 bytes.",
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Remove clusterNetworkMTU, or keep it within the range.',
  examples: () => inNetworking('clusterNetworkMTU: 9001', 'clusterNetworkMTU: 8901'),
  check: onInstallConfig((config) => {
    const mtu = config.networking.get('clusterNetworkMTU');
    if (mtu.number === 0) return;
    if (!config.platform.get('aws').isSet || !usesOvn(config)) mtu.forbid('only AWS with OVNKubernetes takes it');
    else if (mtu.number < MTU.min || mtu.number > MTU.max) mtu.mustBeWithin(MTU.min, MTU.max);
    else if (mtu.number > MTU.edge && config.compute.items.some(({ fields: { name } }) => name.text === 'edge'))
      mtu.refuse(`is above the ${MTU.edge} bytes that most edge zones carry`, {
        severity: 'warning',
        effect: { outcome: 'silent', consequence: 'large packets to and from edge nodes may be lost.' },
        help: "Check that the edge pool's zones carry this MTU.",
      });
  }),
});
