import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { amountOf, COUNT_OR_PERCENT, COUNT_OR_SHARE } from '../../src/rule-api/formats.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast, deployment } from './support/examples.ts';

export const updateStrategy = defineRule(API_SERVER, {
  id: 'api/update-strategy',
  summary: 'An update strategy could never finish, or has settings of another strategy.',
  why: 'A rolling update needs room: maxUnavailable and maxSurge cannot both be zero, and a DaemonSet takes exactly one of them. Its maxUnavailable is 1 by default.',
  source: validationOf('apps'),
  help: 'Remove rollingUpdate where the type is another, or correct its amounts.',
  examples: () =>
    contrast(
      (type) => deployment(`strategy: {type: ${type}, rollingUpdate: {maxSurge: 1}}`),
      'Recreate',
      'RollingUpdate',
    ),
  check: [
    on('apps.DeploymentStrategy', (strategy) => {
      const rolling = strategy.get('rollingUpdate');
      if (strategy.value?.type === 'Recreate') return rolling.forbid('with the type Recreate');
      const { maxUnavailable = '25%', maxSurge = '25%' } = rolling.value ?? {};
      rolling.get('maxUnavailable').must(COUNT_OR_SHARE);
      rolling.get('maxSurge').must(COUNT_OR_PERCENT);
      if (amountOf(maxUnavailable) === 0 && amountOf(maxSurge) === 0)
        rolling.get('maxUnavailable').refuseValue('maxSurge is zero too');
    }),
    on('apps.DaemonSetUpdateStrategy', (strategy) => {
      if (strategy.value?.type === 'OnDelete') return;
      const rolling = strategy.get('rollingUpdate');
      const { maxUnavailable = 1, maxSurge = 0 } = rolling.value ?? {};
      const wellFormed = [rolling.get('maxUnavailable'), rolling.get('maxSurge')].map((field) =>
        field.must(COUNT_OR_SHARE),
      );
      if (wellFormed.includes(false)) return;
      const [unavailable, surge] = [amountOf(maxUnavailable), amountOf(maxSurge)];
      if (unavailable > 0 && surge > 0) rolling.get('maxSurge').refuseValue('that needs maxUnavailable: 0');
      if (unavailable === 0 && surge === 0) rolling.get('maxUnavailable').refuseValue('maxSurge is zero too');
    }),
    on('apps.StatefulSetUpdateStrategy', (strategy) => {
      if (strategy.value?.type === 'OnDelete') strategy.get('rollingUpdate').forbid('with the type OnDelete');
    }),
  ],
});
