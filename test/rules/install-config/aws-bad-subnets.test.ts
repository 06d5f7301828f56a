import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/aws-bad-subnets', {
  example: [
    'error install-config/aws-bad-subnets install-config.yaml:4:43 platform.aws.vpc.subnets has no subnet for BootstrapNode, IngressControllerLB, ControlPlaneInternalLB and ControlPlaneExternalLB.',
  ],
  invalid: [
    [
      configOn('aws', { own: 'vpc: {subnets: [{id: subnet-01}, {id: subnet-01}]}' }),
      'error install-config/aws-bad-subnets install-config.yaml:4:75 platform.aws.vpc.subnets[1].id repeats platform.aws.vpc.subnets[0].id.',
    ],
    [
      configOn('aws', {
        own: 'vpc: {subnets: [{id: subnet-01, roles: [{type: EdgeNode}, {type: ClusterNode}, {type: ClusterNode}]}, {id: subnet-02}]}',
      }),
      'error install-config/aws-bad-subnets install-config.yaml:4:43 platform.aws.vpc.subnets has no subnet for BootstrapNode, IngressControllerLB, ControlPlaneInternalLB and ControlPlaneExternalLB.',
      'error install-config/aws-bad-subnets install-config.yaml:4:69 platform.aws.vpc.subnets[0].roles has EdgeNode beside other roles.',
      'error install-config/aws-bad-subnets install-config.yaml:4:123 platform.aws.vpc.subnets[0].roles[2].type repeats platform.aws.vpc.subnets[0].roles[1].type.',
      'error install-config/aws-bad-subnets install-config.yaml:4:139 platform.aws.vpc.subnets[1].roles is missing or empty, but other subnets have roles.',
    ],
    [
      configOn('aws', {
        own: 'vpc: {subnets: [{id: subnet-01, roles: [{type: ControlPlaneExternalLB}]}]}',
        top: 'publish: Internal',
      }),
      'error install-config/aws-bad-subnets install-config.yaml:4:43 platform.aws.vpc.subnets has no subnet for ClusterNode, BootstrapNode, IngressControllerLB and ControlPlaneInternalLB.',
      'error install-config/aws-bad-subnets install-config.yaml:4:69 platform.aws.vpc.subnets[0].roles has ControlPlaneExternalLB, but publish is Internal.',
    ],
    [
      configOn('aws', {
        own: 'vpc: {subnets: [{id: subnet-01, roles: [{type: ControlPlaneExternalLB}, {type: ControlPlaneInternalLB}]}]}',
      }),
      'error install-config/aws-bad-subnets install-config.yaml:4:43 platform.aws.vpc.subnets has no subnet for ClusterNode, BootstrapNode and IngressControllerLB.',
      'error install-config/aws-bad-subnets install-config.yaml:4:69 platform.aws.vpc.subnets[0].roles has both ControlPlaneExternalLB and ControlPlaneInternalLB.',
    ],
    [
      configOn('aws', {
        own: `vpc: {subnets: [${many(11, (n) => `{id: subnet-0${n}, roles: [{type: IngressControllerLB}]}`)}]}`,
      }),
      'error install-config/aws-bad-subnets install-config.yaml:4:43 platform.aws.vpc.subnets has more than 10 subnets for IngressControllerLB.',
      'error install-config/aws-bad-subnets install-config.yaml:4:43 platform.aws.vpc.subnets has no subnet for ClusterNode, BootstrapNode, ControlPlaneInternalLB and ControlPlaneExternalLB.',
    ],
  ],
});
