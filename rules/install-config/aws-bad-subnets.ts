import { inPlatform } from '../../src/rule-api/examples.ts';
import { defineRule, isSet, listed, needAll, pluck, unique } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';

const EXTERNAL = 'ControlPlaneExternalLB';
const INTERNAL = 'ControlPlaneInternalLB';
const ALWAYS_NEEDED = ['ClusterNode', 'BootstrapNode', 'IngressControllerLB', INTERNAL];
const MAX_INGRESS_SUBNETS = 10;

export const awsBadSubnets = defineRule(INSTALLER, {
  id: 'install-config/aws-bad-subnets',
  summary: "A subnet is listed twice, or the subnets' roles do not add up.",
  why: 'Either no subnet has roles, or all have, and every role but EdgeNode is then used. An internal cluster has no external load balancer.',
  source: 'openshift/installer pkg/types/aws/validation/platform.go',
  help: 'List each subnet once, and give roles to all of them or to none.',
  examples: () =>
    inPlatform(
      'aws',
      'vpc: {subnets: [{id: subnet-01, roles: [{type: ClusterNode}]}]}',
      'vpc: {subnets: [{id: subnet-01}]}',
    ),
  check: onPlatform('aws', ({ publish, platform }) => {
    const { subnets } = platform.get('aws.vpc').fields;
    unique(pluck(subnets.items, 'id'));
    const roleLists = pluck(subnets.items, 'roles');
    if (!roleLists.some(isSet)) return;
    needAll(roleLists, 'other subnets have roles');
    const isInternal = publish.text === 'Internal';
    const used = roleLists.flatMap((roles) => {
      const types = pluck(roles.items, 'type');
      const names = new Set(types.map(({ text }) => text));
      unique(types);
      if (names.has('EdgeNode') && names.size > 1) roles.refuse('has EdgeNode beside other roles');
      if (names.has(EXTERNAL) && isInternal) roles.refuse(`has ${EXTERNAL}, but publish is Internal`);
      else if (names.has(EXTERNAL) && names.has(INTERNAL)) roles.refuse(`has both ${EXTERNAL} and ${INTERNAL}`);
      return [...names];
    });
    const unused = [...ALWAYS_NEEDED, ...(isInternal ? [] : [EXTERNAL])].filter((role) => !used.includes(role));
    if (unused.length > 0) subnets.refuse(`has no subnet for ${listed(unused)}`);
    if (used.filter((role) => role === 'IngressControllerLB').length > MAX_INGRESS_SUBNETS)
      subnets.refuse(`has more than ${MAX_INGRESS_SUBNETS} subnets for IngressControllerLB`);
  }),
});
