import { sum } from '../../src/core/collections.ts';
import type { Rule } from '../../src/core/rule.ts';
import type { Field } from '../../src/sources/talos/config/field.ts';
import { LABEL_VALUE, QUALIFIED_NAME } from '../api/support/formats.ts';
import { patchedWith } from './examples.ts';
import { TALOS_REFUSES, validatingMain } from './verdicts.ts';

const TAINT = /^(?:([^:]*):)?(?:NoSchedule|PreferNoSchedule|NoExecute)$/;
const RESERVED = /^talos\.dev\/owned-(?:labels|annotations|taints)$/;
const MOST_ANNOTATION_BYTES = 256 * 1024;

export const invalidNodeMetadata: Rule = {
  id: 'talos-config/invalid-node-metadata',
  severity: 'error',
  summary: 'A node label, annotation or taint is malformed.',
  why: 'Talos holds them to the rules of Kubernetes before the node registers.',
  source: 'siderolabs/talos pkg/machinery/labels/validate.go',
  effect: TALOS_REFUSES,
  help: 'Correct the key or the value. A taint is written as value:Effect, or as the effect alone.',
  examples: patchedWith((value) => `machine: {nodeLabels: {${value}: a}}`, 'rack name', 'rack'),
  check: validatingMain(({ machine }, { refuse, demand }) => {
    const [labels, annotations, taints] = [
      machine.at('nodeLabels'),
      machine.at('nodeAnnotations'),
      machine.at('nodeTaints'),
    ];
    const checkValue = (field: Field, value: string): void => {
      const requirement = LABEL_VALUE(value);
      if (requirement) refuse(field, `has a value that must ${requirement}`);
    };
    for (const entry of [labels, annotations, taints].flatMap(({ entries }) => entries)) {
      const requirement = QUALIFIED_NAME(entry.key);
      if (requirement) refuse(entry, `has a key that must ${requirement}`, { part: 'key' });
    }
    for (const label of labels.entries) checkValue(label, label.text);
    for (const taint of taints.entries) {
      demand(
        taint,
        (text) => TAINT.test(text),
        'NoSchedule, PreferNoSchedule or NoExecute, perhaps after a value and a colon',
      );
      checkValue(taint, TAINT.exec(taint.text)?.[1] ?? '');
    }
    for (const annotation of annotations.entries)
      if (RESERVED.test(annotation.key))
        refuse(annotation, 'is reserved for Talos', { part: 'key', help: 'Remove it.' });
    if (sum(annotations.entries.map(({ key, text }) => Buffer.byteLength(key + text))) > MOST_ANNOTATION_BYTES)
      refuse(annotations, 'is larger than 256 KiB', { help: 'Shorten the annotations.' });
  }),
};
