import { API_SERVER } from '../../src/rule-api/effects.ts';
import { DNS_SUBDOMAIN, longest } from '../../src/rule-api/formats.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast, job } from './support/examples.ts';
import { unmetKey } from './support/selectors.ts';

const NAME_LABELS = ['job-name', 'batch.kubernetes.io/job-name'];
const UID_LABELS = ['controller-uid', 'batch.kubernetes.io/controller-uid'];

export const jobSelector = defineRule(API_SERVER, {
  id: 'api/job-selector',
  summary: 'A Job sets a selector or labels that the server generates.',
  why: 'Without manualSelector, the server labels the pods with the name and uid of the Job, so the name has to fit in a label, and an exported Job cannot be created again as it is.',
  source: 'kubernetes/kubernetes pkg/apis/batch/validation; pkg/registry/batch/job/strategy.go',
  help: 'Remove the selector and the generated labels, and keep the name to 63 characters.',
  examples: () => contrast(job, 'selector: {matchLabels: {app: demo}}', ''),
  check: [
    on('batch.Job', (object) => {
      const [spec, name] = [object.get('spec'), object.get('metadata.name')];
      if (spec.value?.manualSelector) return;
      if (name.value && !DNS_SUBDOMAIN(name.value)) name.must(longest(63));
      const generated = Object.fromEntries([
        ...NAME_LABELS.map((key) => [key, name.value]),
        ...UID_LABELS.map((key) => [key, 'a-new-uid']),
      ]);
      for (const label of spec.get('template.metadata.labels').entries) {
        if (Object.hasOwn(generated, label.name) && label.value !== generated[label.name])
          label.refuseValue('the server generates this label');
      }
      if (unmetKey(spec.value?.selector ?? {}, generated) !== undefined)
        spec.get('selector').forbid('without manualSelector: true');
    }),
    on('batch.JobTemplateSpec', (template) => {
      const spec = template.get('spec');
      if (spec.value?.manualSelector) spec.get('manualSelector').forbid('in a CronJob');
      else spec.get('selector').forbid('in a CronJob');
    }),
  ],
});
