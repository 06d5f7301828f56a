import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { defineRule, exactlyOne, type FieldOf, on, pick } from '../../src/rule-api/index.ts';
import { contrast, job } from './support/examples.ts';
import { givenNamesIn } from './support/grounds.ts';
import { containersOf, type PodSpec } from './support/pods.ts';

function checkExitCodes(
  codes: FieldOf<'batch.PodFailurePolicyOnExitCodesRequirement'>,
  containers: ReadonlySet<string | undefined>,
  pod: PodSpec,
): void {
  const { containerName, operator, values = [] } = codes.value ?? {};
  if (containerName !== undefined && !containers.has(containerName))
    codes
      .get('containerName')
      .refuseValue('the pod has no such container', givenNamesIn(pod, 'initContainers', 'containers'));
  for (const [index, code] of codes.get('values').items.entries()) {
    if (code.value === 0 && operator === 'In') code.refuseValue('that is no failure');
    else if ((code.value ?? 0) <= (values[index - 1] ?? -Infinity))
      code.refuseValue('each code must be above the one before it');
  }
}

export const podFailurePolicy = defineRule(API_SERVER, {
  id: 'api/pod-failure-policy',
  summary: 'A rule of a pod failure policy cannot match or cannot act.',
  why: 'A rule looks at either exit codes or pod conditions. The codes are listed in rising order, and 0 is no failure.',
  source: validationOf('batch'),
  help: 'Correct the rule.',
  examples: () =>
    contrast(
      (codes) => job(`podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [${codes}]}}]}`),
      '42, 1',
      '1, 42',
    ),
  check: on('batch.JobSpec', (spec) => {
    const policy = spec.get('podFailurePolicy');
    if (!policy.isSet) return;
    if (spec.value?.podReplacementPolicy === 'TerminatingOrFailed')
      spec.get('podReplacementPolicy').refuseValue('podFailurePolicy needs Failed');
    const pod = spec.get('template.spec');
    const containers = new Set(containersOf(pod).map(({ value }) => value?.name));
    for (const rule of policy.get('rules').items) {
      exactlyOne(rule, pick(rule, 'onExitCodes', 'onPodConditions'));
      checkExitCodes(rule.get('onExitCodes'), containers, pod);
      if (spec.kind === 'CronJob' && !spec.serverHas('CronJobConditionDefaults'))
        for (const condition of rule.get('onPodConditions').items)
          condition.get('status').need('only a Job gives it a default');
      if (rule.value?.action === 'FailIndex' && !spec.get('backoffLimitPerIndex').isSet)
        rule.get('action').refuseValue('that needs backoffLimitPerIndex');
    }
  }),
});
