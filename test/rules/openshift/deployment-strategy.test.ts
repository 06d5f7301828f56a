import { deploymentConfig } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const strategy = (fields, podSpec) => deploymentConfig(`strategy: {${fields}}`, podSpec);
const hook = (fields, podSpec) => strategy(`rollingParams: {pre: {${fields}}}`, podSpec);

await testRule('openshift/deployment-strategy', {
  example: [
    'error openshift/deployment-strategy manifest.yaml:4:25 spec.strategy.type is "RollingUpdate", but must be "Rolling", "Recreate" or "Custom".',
  ],
  invalid: [
    [
      strategy('type: Custom'),
      'error openshift/deployment-strategy manifest.yaml:4:8 spec.strategy.customParams is missing, but the type is Custom.',
    ],
    [
      strategy('labels: {a: b c}, annotations: {a b: c}'),
      'error openshift/deployment-strategy manifest.yaml:4:31 spec.strategy.labels.a is "b c", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
      'error openshift/deployment-strategy manifest.yaml:4:51 A key of spec.strategy.annotations is "a b", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
    ],
    [
      strategy('rollingParams: {maxSurge: 0, maxUnavailable: 0%, intervalSeconds: 0}'),
      'error openshift/deployment-strategy manifest.yaml:4:64 spec.strategy.rollingParams.maxUnavailable is "0%", but maxSurge is 0 too.',
      'error openshift/deployment-strategy manifest.yaml:4:85 spec.strategy.rollingParams.intervalSeconds is 0, but must be greater than 0.',
    ],
    [
      strategy('rollingParams: {maxSurge: "1", maxUnavailable: 101%}'),
      'error openshift/deployment-strategy manifest.yaml:4:45 spec.strategy.rollingParams.maxSurge is "1", but must be a number without quotes, or a percentage such as "25%".',
      'error openshift/deployment-strategy manifest.yaml:4:66 spec.strategy.rollingParams.maxUnavailable is "101%", but must be at most 100%.',
    ],
    [
      strategy('activeDeadlineSeconds: 600'),
      'error openshift/deployment-strategy manifest.yaml:4:42 spec.strategy.activeDeadlineSeconds is 600, but 600 seconds are not more than the timeout of 600.',
    ],
    [
      strategy('type: Recreate, recreateParams: {timeoutSeconds: 21600}'),
      'error openshift/deployment-strategy manifest.yaml:4:8 spec.strategy.activeDeadlineSeconds is not set, but 21600 seconds are not more than the timeout of 21600.',
    ],
    [
      deploymentConfig('minReadySeconds: 600'),
      'error openshift/deployment-strategy manifest.yaml:4:25 spec.minReadySeconds is 600, but it has to be below the 600 seconds that a rollout may take.',
    ],
    [
      hook(''),
      'error openshift/deployment-strategy manifest.yaml:4:35 spec.strategy.rollingParams.pre needs execNewPod or tagImages.',
      'error openshift/deployment-strategy manifest.yaml:4:35 spec.strategy.rollingParams.pre.failurePolicy is missing.',
    ],
    [
      hook('failurePolicy: Abort, execNewPod: {env: [{name: a.b}], volumes: [""]}'),
      'error openshift/deployment-strategy manifest.yaml:4:63 spec.strategy.rollingParams.pre.execNewPod.command is missing.',
      'error openshift/deployment-strategy manifest.yaml:4:89 spec.strategy.rollingParams.pre.execNewPod.env[0].name is "a.b", but must have only letters, digits and "_", and not start with a digit.',
      'error openshift/deployment-strategy manifest.yaml:4:106 spec.strategy.rollingParams.pre.execNewPod.volumes[0] is empty, but each entry names a volume.',
    ],
    [
      hook('failurePolicy: Abort, tagImages: [{containerName: shop}]'),
      'error openshift/deployment-strategy manifest.yaml:4:75 spec.strategy.rollingParams.pre.tagImages[0].to.kind is missing.',
      'error openshift/deployment-strategy manifest.yaml:4:75 spec.strategy.rollingParams.pre.tagImages[0].to.name is missing.',
      'error openshift/deployment-strategy manifest.yaml:4:91 spec.strategy.rollingParams.pre.tagImages[0].containerName is "shop", but must be "web".',
    ],
    [
      hook(
        'failurePolicy: Abort, execNewPod: {command: [a]}',
        'containers: [{name: a, image: a}, {name: b, image: b}]',
      ),
      'error openshift/deployment-strategy manifest.yaml:4:63 spec.strategy.rollingParams.pre.execNewPod.containerName is missing, but the template has several containers.',
    ],
  ],
  valid: [
    hook('failurePolicy: Abort, execNewPod: {command: [a]}'),
    strategy('rollingParams: {maxSurge: 0}'),
    strategy('type: Recreate, rollingParams: {maxSurge: 0, maxUnavailable: 0}'),
    strategy('type: Custom, customParams: {}, activeDeadlineSeconds: 60'),
  ],
});
