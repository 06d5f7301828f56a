import { LABEL_VALUE, QUALIFIED_NAME } from '../../src/rule-api/formats.ts';
import { checkEach, defineRule, type Field } from '../../src/rule-api/index.ts';
import { onMainValidation, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';
import { sum } from '../../src/rule-api/values.ts';

const TAINT = /^(?:([^:]*):)?(?:NoSchedule|PreferNoSchedule|NoExecute)$/;
const RESERVED = /^talos\.dev\/owned-(?:labels|annotations|taints)$/;
const MAX_ANNOTATION_BYTES = 256 * 1024;

export const invalidNodeMetadata = defineRule({
  id: 'talos-config/invalid-node-metadata',
  severity: 'error',
  summary: 'A node label, annotation or taint is malformed.',
  why: 'Talos holds them to the rules of Kubernetes before the node registers.',
  source: 'siderolabs/talos pkg/machinery/labels/validate.go',
  effect: TALOS_REFUSES,
  help: 'Correct the key or the value. A taint is written as value:Effect, or as the effect alone.',
  examples: () => patchedWith((value) => `machine: {nodeLabels: {${value}: a}}`, 'rack name', 'rack'),
  check: onMainValidation(({ machine }) => {
    const [labels, annotations, taints] = [
      machine.get('nodeLabels'),
      machine.get('nodeAnnotations'),
      machine.get('nodeTaints'),
    ];
    const checkValue = (field: Field, value: string): void => {
      const requirement = LABEL_VALUE(value);
      if (requirement) field.refuse(`has a value that must ${requirement}`);
    };
    const all = [labels, annotations, taints].flatMap(({ entries }) => entries);
    checkEach(all, (entry) => {
      const requirement = QUALIFIED_NAME(entry.name);
      if (requirement) entry.refuse(`has a key that must ${requirement}`, { part: 'key' });
    });
    for (const label of labels.entries) checkValue(label, label.text);
    checkEach(taints.entries, (taint) => {
      taint.expect(
        (text) => TAINT.test(text),
        'be NoSchedule, PreferNoSchedule or NoExecute, perhaps after a value and a colon',
      );
      checkValue(taint, TAINT.exec(taint.text)?.[1] ?? '');
    });
    checkEach(annotations.entries, (annotation) => {
      if (RESERVED.test(annotation.name))
        annotation.refuse('is reserved for Talos', { part: 'key', help: 'Remove it.' });
    });
    if (sum(annotations.entries.map(({ name, text }) => Buffer.byteLength(name + text))) > MAX_ANNOTATION_BYTES)
      annotations.refuse('is larger than 256 KiB', { help: 'Shorten the annotations.' });
  }),
});
