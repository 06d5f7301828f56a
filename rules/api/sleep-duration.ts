import type { Rule } from '../../src/core/rule.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { contrast } from './support/examples.ts';
import { between } from './support/formats.ts';
import { onContainers } from './support/pods.ts';
import { refusal, validationOf } from './support/refusal.ts';

export const sleepDuration: Rule = refusal({
  id: 'api/sleep-duration',
  summary: 'A hook sleeps for longer than the pod has to stop.',
  why: 'The sleep has to fit in terminationGracePeriodSeconds, which is 30 by default. Before Kubernetes 1.33 it cannot be zero.',
  source: validationOf('core'),
  help: 'Shorten the sleep, or raise terminationGracePeriodSeconds.',
  examples: contrast((seconds) => pod(`lifecycle: {preStop: {sleep: {seconds: ${seconds}}}}`), '60', '10'),
  checks: [
    onContainers((container, spec) => {
      const lifecycle = container.get('lifecycle');
      if (!lifecycle.isSet) return;
      const written = spec.value?.terminationGracePeriodSeconds ?? 30;
      const allowed = between(spec.serverHas('PodLifecycleSleepActionAllowZero') ? 0 : 1, written < 0 ? 1 : written);
      for (const sleep of [lifecycle.get('postStart').get('sleep'), lifecycle.get('preStop').get('sleep')]) {
        if (sleep.isSet)
          sleep
            .get('seconds')
            .holding(sleep.value?.seconds ?? 0)
            .must(allowed);
      }
    }),
  ],
});
