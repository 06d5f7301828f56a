import { amountOf, COUNT_OR_PERCENT, COUNT_OR_SHARE, matching } from '../../src/rule-api/formats.ts';
import { defineRule, exactlyOne, type Field, needAll, pluck } from '../../src/rule-api/index.ts';
import { contrast, deploymentConfig } from './support/examples.ts';
import {
  at,
  mustBeAnnotations,
  mustBeLabels,
  mustNumber,
  needOneOf,
  needText,
  onObject,
  positive,
} from './support/fields.ts';
import { ADMISSION, serverOf } from './support/presets.ts';

const DEFAULT_TIMEOUT = 600;
const DEFAULT_DEADLINE = 21_600;

const VARIABLE = matching(/^[a-z_]\w*$/i, 'have only letters, digits and "_", and not start with a digit');

function checkVariables(variables: Field): void {
  for (const name of pluck(variables.items, 'name')) needText(name, VARIABLE);
}

function checkHook(hook: Field, pod: Field): void {
  const [exec, tags] = [hook.get('execNewPod'), hook.get('tagImages')];
  const containers = pod.get('containers').items;
  hook.get('failurePolicy').need();
  exactlyOne(hook, [exec, tags]);
  if (containers.length > 1)
    needAll(
      pluck([...(exec.exists ? [exec] : []), ...tags.items], 'containerName'),
      'the template has several containers',
    );
  if (exec.exists) exec.get('command').need();
  checkVariables(exec.get('env'));
  needAll(exec.get('volumes').items, 'each entry names a volume');
  const names = pluck([...containers, ...pod.get('initContainers').items], 'name');
  for (const tag of tags.items) {
    tag.get('containerName').mustBeOneOf(
      names.map(({ text }) => text),
      '',
      { given: names },
    );
    needOneOf(tag.get('to.kind'), ['ImageStreamTag']);
    tag.get('to.name').need();
  }
}

function checkPace(params: Field): void {
  const [surge, unavailable] = ['maxSurge', 'maxUnavailable'].map((key) => {
    const { value } = params.get(key);
    return params.get(key).holding(typeof value === 'string' || typeof value === 'number' ? value : undefined);
  });
  surge?.must(COUNT_OR_PERCENT);
  unavailable?.must(COUNT_OR_SHARE);
  if (amountOf(surge?.value ?? 1) === 0 && amountOf(unavailable?.value ?? 1) === 0)
    unavailable?.refuseValue('maxSurge is 0 too');
}

function checkParams(params: Field, pod: Field): void {
  for (const seconds of at(params, 'timeoutSeconds', 'intervalSeconds', 'updatePeriodSeconds'))
    mustNumber(seconds, positive);
  const isRolling = params.name === 'rollingParams';
  for (const hook of at(params, 'pre', ...(isRolling ? [] : ['mid']), 'post')) if (hook.exists) checkHook(hook, pod);
  if (isRolling) checkPace(params);
}

/** The timeout is that of the rolling parameters wherever there are any, whatever the type. */
function checkTimes(spec: Field, type: string): void {
  const [rolling, recreate] = [spec.get('strategy.rollingParams'), spec.get('strategy.recreateParams')];
  const [deadline, ready] = [spec.get('strategy.activeDeadlineSeconds'), spec.get('minReadySeconds')];
  const params = type === 'Rolling' || rolling.exists ? rolling : recreate;
  const timeout = params.get('timeoutSeconds');
  if (typeof (timeout.value ?? 0) !== 'number' || typeof (deadline.value ?? 0) !== 'number') return;
  const [waits, ends] = [timeout.number || DEFAULT_TIMEOUT, deadline.exists ? deadline.number : DEFAULT_DEADLINE];
  if ((type !== 'Custom' || params.exists) && ends <= waits)
    deadline.refuseValue(`${ends} seconds are not more than the timeout of ${waits}`, { given: timeout });
  else if (waits > 0 && ready.number >= Math.min(waits, ends))
    ready.refuseValue(`it has to be below the ${Math.min(waits, ends)} seconds that a rollout may take`);
}

export const deploymentStrategy = defineRule(ADMISSION, {
  id: 'openshift/deployment-strategy',
  summary: "A DeploymentConfig's strategy or one of its hooks is refused.",
  why: 'The types are Rolling, Recreate and Custom. RollingUpdate belongs to a Deployment.',
  source: serverOf('apps'),
  help: 'Correct spec.strategy.',
  examples: () => contrast((type) => deploymentConfig(`strategy: {type: ${type}}`), 'RollingUpdate', 'Rolling'),
  check: onObject('DeploymentConfig.apps.openshift.io', (object) => {
    const [strategy, pod] = [object.get('spec.strategy'), object.get('spec.template.spec')];
    const type = strategy.get('type').text || 'Rolling';
    strategy.get('type').mustBeOneOf(['Rolling', 'Recreate', 'Custom']);
    if (type === 'Custom') strategy.get('customParams').need('the type is Custom');
    checkVariables(strategy.get('customParams.environment'));
    mustBeLabels(strategy.get('labels'));
    mustBeAnnotations(strategy.get('annotations'));
    if (type === 'Rolling' || type === 'Custom') checkParams(strategy.get('rollingParams'), pod);
    if (type === 'Recreate' || type === 'Custom') checkParams(strategy.get('recreateParams'), pod);
    checkTimes(object.get('spec'), type);
  }),
});
