import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { between } from '../../src/rule-api/formats.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';
import { onContainers } from './support/pods.ts';

export const sleepDuration = defineRule(API_SERVER, {
  id: 'api/sleep-duration',
  summary: 'A hook sleeps for longer than the pod has to stop.',
  why: 'The sleep has to fit in terminationGracePeriodSeconds, which is 30 by default. Before Kubernetes 1.33 it cannot be zero.',
  source: validationOf('core'),
  help: 'Shorten the sleep, or raise terminationGracePeriodSeconds.',
  examples: () => contrast((seconds) => pod(`lifecycle: {preStop: {sleep: {seconds: ${seconds}}}}`), '60', '10'),
  check: onContainers((container, spec) => {
    const lifecycle = container.get('lifecycle');
    if (!lifecycle.isSet) return;
    const written = spec.value?.terminationGracePeriodSeconds ?? 30;
    const allowed = between(spec.serverHas('PodLifecycleSleepActionAllowZero') ? 0 : 1, written < 0 ? 1 : written);
    for (const sleep of [lifecycle.get('postStart.sleep'), lifecycle.get('preStop.sleep')]) {
      if (sleep.isSet)
        sleep
          .get('seconds')
          .holding(sleep.value?.seconds ?? 0)
          .must(allowed);
    }
  }),
});
