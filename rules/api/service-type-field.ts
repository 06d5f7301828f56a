import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { service } from '../../src/rule-api/examples.ts';
import { QUALIFIED_NAME } from '../../src/rule-api/formats.ts';
import { defineRule, type Format, on, pick, pluck } from '../../src/rule-api/index.ts';
import { CIDR } from './support/addresses.ts';
import { contrast } from './support/examples.ts';

const SOURCE_RANGES = 'service.beta.kubernetes.io/load-balancer-source-ranges';
const TYPES = ['ClusterIP', 'NodePort', 'LoadBalancer', 'ExternalName'];
const RANGES: Format<string> = (list) =>
  list.trim() && list.split(',').some((range) => CIDR(range.trim())) ? 'be CIDRs with commas between them' : undefined;

export const serviceTypeField = defineRule(API_SERVER, {
  id: 'api/service-type-field',
  summary: 'A Service has a field that its type does not take.',
  why: 'Node ports need the type NodePort or LoadBalancer, and several fields only LoadBalancer. The type is ClusterIP by default.',
  source: validationOf('core'),
  help: 'Change the type, or remove the field.',
  examples: () =>
    contrast((type) => service(`type: ${type}\nports: [{port: 80, nodePort: 30080}]`), 'ClusterIP', 'NodePort'),
  check: on('core.Service', (object) => {
    const spec = object.get('spec');
    const type = spec.value?.type || 'ClusterIP';
    if (!TYPES.includes(type)) return;
    const withType = `with the type ${type}`;
    // The field takes the place of the annotation.
    const annotation = spec.get('loadBalancerSourceRanges').isSet
      ? undefined
      : object.get('metadata.annotations').entry(SOURCE_RANGES);
    if (type === 'LoadBalancer') {
      spec.get('loadBalancerClass').must(QUALIFIED_NAME);
      annotation?.must(RANGES);
    } else {
      spec.get('loadBalancerSourceRanges').forbid(withType);
      for (const field of [...pick(spec, 'allocateLoadBalancerNodePorts', 'loadBalancerClass'), annotation])
        if (field?.value !== undefined) field.refuse(`cannot be set ${withType}`);
    }
    if (type === 'ClusterIP')
      for (const port of pluck(spec.get('ports').items, 'nodePort')) if (port.value) port.forbid(withType);
    if (type === 'ExternalName')
      for (const field of pick(spec, 'clusterIP', 'clusterIPs', 'ipFamilies', 'ipFamilyPolicy')) field.forbid(withType);
    if (type === 'ExternalName' || (type === 'ClusterIP' && !spec.get('externalIPs').isSet))
      spec.get('externalTrafficPolicy').forbid(withType);
    if (spec.value?.healthCheckNodePort && !(type === 'LoadBalancer' && spec.value.externalTrafficPolicy === 'Local'))
      spec.get('healthCheckNodePort').forbid('without the type LoadBalancer and externalTrafficPolicy: Local', {
        given: spec.get('externalTrafficPolicy'),
      });
  }),
});
