import type { Rule } from '../../src/core/rule.ts';
import { service } from '../../src/rule-api/examples.ts';
import { CIDR } from './support/addresses.ts';
import { contrast } from './support/examples.ts';
import type { Format } from './support/field.ts';
import { QUALIFIED_NAME } from './support/formats.ts';
import { given } from './support/grounds.ts';
import { pick, pluck } from './support/lists.ts';
import { on, refusal, validationOf } from './support/refusal.ts';

const SOURCE_RANGES = 'service.beta.kubernetes.io/load-balancer-source-ranges';
const TYPES = ['ClusterIP', 'NodePort', 'LoadBalancer', 'ExternalName'];
const RANGES: Format<string> = (list) =>
  list.trim() && list.split(',').some((range) => CIDR(range.trim())) ? 'be CIDRs with commas between them' : undefined;

export const serviceTypeField: Rule = refusal({
  id: 'api/service-type-field',
  summary: 'A Service has a field that its type does not take.',
  why: 'Node ports need the type NodePort or LoadBalancer, and several fields only LoadBalancer. The type is ClusterIP by default.',
  source: validationOf('core'),
  help: 'Change the type, or remove the field.',
  examples: contrast((type) => service(`type: ${type}\nports: [{port: 80, nodePort: 30080}]`), 'ClusterIP', 'NodePort'),
  checks: [
    on('core.Service', (object) => {
      const spec = object.get('spec');
      const type = spec.value?.type || 'ClusterIP';
      if (!TYPES.includes(type)) return;
      const withType = `with the type ${type}`;
      // The field takes the place of the annotation.
      const annotation = spec.get('loadBalancerSourceRanges').isSet
        ? undefined
        : object.get('metadata').get('annotations').get(SOURCE_RANGES);
      if (type === 'LoadBalancer') {
        spec.get('loadBalancerClass').must(QUALIFIED_NAME);
        annotation?.must(RANGES);
      } else {
        spec.get('loadBalancerSourceRanges').forbid(withType);
        for (const field of [...pick(spec, 'allocateLoadBalancerNodePorts', 'loadBalancerClass'), annotation])
          if (field?.value !== undefined) field.refuse(`cannot be set ${withType}`);
      }
      if (type === 'ClusterIP')
        for (const port of pluck(spec.each('ports'), 'nodePort')) if (port.value) port.forbid(withType);
      if (type === 'ExternalName')
        for (const field of pick(spec, 'clusterIP', 'clusterIPs', 'ipFamilies', 'ipFamilyPolicy'))
          field.forbid(withType);
      if (type === 'ExternalName' || (type === 'ClusterIP' && !spec.get('externalIPs').isSet))
        spec.get('externalTrafficPolicy').forbid(withType);
      if (spec.value?.healthCheckNodePort && !(type === 'LoadBalancer' && spec.value.externalTrafficPolicy === 'Local'))
        spec
          .get('healthCheckNodePort')
          .forbid(
            'without the type LoadBalancer and externalTrafficPolicy: Local',
            given(spec.get('externalTrafficPolicy')),
          );
    }),
  ],
});
