import { API_SERVER } from '../../src/rule-api/effects.ts';
import { service } from '../../src/rule-api/examples.ts';
import { defineRule, type Field, type FieldOf, on } from '../../src/rule-api/index.ts';
import { parseAddress } from './support/addresses.ts';
import { contrast } from './support/examples.ts';

type ServiceSpec = FieldOf<'core.ServiceSpec'>;

function checkAddresses(spec: ServiceSpec, addresses: readonly Field<string>[]): void {
  const seen = new Set<string>();
  for (const [index, field] of addresses.entries()) {
    const address = parseAddress(field.value ?? '');
    const [family, wanted] = [address?.family, spec.value?.ipFamilies?.[index]];
    if (!family) field.refuseValue(`must be an IP address${index === 0 ? ' or "None"' : ''}`);
    else if (seen.has(family)) field.refuseValue(`the Service has an ${family} address already`);
    else if (wanted !== family && (wanted === 'IPv4' || wanted === 'IPv6'))
      field.refuseValue(`ipFamilies asks for ${wanted}`);
    else seen.add(family);
  }
}

export const clusterIp = defineRule(API_SERVER, {
  id: 'api/cluster-ip',
  summary: 'The cluster addresses of a Service are malformed or disagree.',
  why: 'clusterIPs starts with clusterIP and has at most one address of each family, in the order of ipFamilies. Only a ClusterIP Service can be headless.',
  source: 'kubernetes/kubernetes pkg/apis/core/validation; pkg/registry/core/service/storage/alloc.go',
  help: 'Leave the addresses out, and let the server choose them.',
  examples: () =>
    contrast((type) => service(`type: ${type}\nclusterIP: None\nports: [{port: 80}]`), 'LoadBalancer', 'ClusterIP'),
  check: on('core.ServiceSpec', (spec) => {
    const {
      type,
      clusterIP = '',
      clusterIPs = [],
      ipFamilies = [],
      ipFamilyPolicy = 'SingleStack',
      selector = {},
    } = spec.value ?? {};
    if (type === 'ExternalName') return;
    const addresses =
      clusterIPs.length > 0 ? spec.get('clusterIPs').items : [spec.get('clusterIP')].filter(({ isSet }) => isSet);
    if (clusterIPs.length > 0 && (clusterIP === '' || clusterIPs[0] !== clusterIP))
      spec.get('clusterIP').refuseValue('must be the first of clusterIPs', { given: spec.get('clusterIPs') });
    else if (clusterIP !== 'None') checkAddresses(spec, addresses);
    else if (type === 'NodePort' || type === 'LoadBalancer')
      spec.get('clusterIP').refuseValue(`a ${type} Service cannot be headless`);
    else addresses[1]?.refuse('cannot follow "None"');
    // A headless Service without a selector is dual-stack by default.
    const dualByDefault = clusterIP === 'None' && Object.keys(selector).length === 0 && !spec.value?.ipFamilyPolicy;
    const hasTwoFamilies = new Set(ipFamilies).size > 1 || (clusterIP !== 'None' && clusterIPs.length > 1);
    if (ipFamilyPolicy === 'SingleStack' && !dualByDefault && hasTwoFamilies)
      spec.get('ipFamilyPolicy').refuseValue('two families need PreferDualStack or RequireDualStack');
  }),
});
