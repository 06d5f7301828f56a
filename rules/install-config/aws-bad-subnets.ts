import type { Rule } from '../../src/core/rule.ts';
import { listed } from '../../src/core/wording.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';
import { isGiven } from './judge.ts';

const EXTERNAL = 'ControlPlaneExternalLB';
const INTERNAL = 'ControlPlaneInternalLB';
const ALWAYS_NEEDED = ['ClusterNode', 'BootstrapNode', 'IngressControllerLB', INTERNAL];
const MOST_INGRESS_SUBNETS = 10;

export const awsBadSubnets: Rule = refusal({
  id: 'install-config/aws-bad-subnets',
  summary: "A subnet is listed twice, or the subnets' roles do not add up.",
  why: 'Either no subnet has roles, or all have, and every role but EdgeNode is then used. An internal cluster has no external load balancer.',
  source: 'openshift/installer pkg/types/aws/validation/platform.go',
  help: 'List each subnet once, and give roles to all of them or to none.',
  platform: 'aws',
  examples: inPlatform(
    'aws',
    'vpc: {subnets: [{id: subnet-01, roles: [{type: ClusterNode}]}]}',
    'vpc: {subnets: [{id: subnet-01}]}',
  ),
  check({ publish, platform }, { distinct, needs, fault }) {
    const { subnets } = platform.aws.vpc;
    distinct(subnets.items.map(({ id }) => id));
    const roleLists = subnets.items.map(({ roles }) => roles);
    if (!roleLists.some(isGiven)) return;
    needs(roleLists, 'other subnets have roles');
    const isInternal = publish.value === 'Internal';
    const used = roleLists.flatMap((roles) => {
      const types = roles.items.map(({ type }) => type);
      const names = new Set(types.map(({ value }) => value));
      distinct(types);
      if (names.has('EdgeNode') && names.size > 1) fault(roles, 'has EdgeNode beside other roles');
      if (names.has(EXTERNAL) && isInternal) fault(roles, `has ${EXTERNAL}, but publish is Internal`);
      else if (names.has(EXTERNAL) && names.has(INTERNAL)) fault(roles, `has both ${EXTERNAL} and ${INTERNAL}`);
      return [...names];
    });
    const unused = [...ALWAYS_NEEDED, ...(isInternal ? [] : [EXTERNAL])].filter((role) => !used.includes(role));
    if (unused.length > 0) fault(subnets, `has no subnet for ${listed(unused)}`);
    if (used.filter((role) => role === 'IngressControllerLB').length > MOST_INGRESS_SUBNETS)
      fault(subnets, `has more than ${MOST_INGRESS_SUBNETS} subnets for IngressControllerLB`);
  },
});
