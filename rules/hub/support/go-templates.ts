// The Go templates in a template of a Policy. All its texts are one template to the controller, so they are joined.

import { lineNote, parseGoTemplate, type TemplateCommand } from '../../../src/rule-api/formats.ts';
import type { Field } from '../../../src/rule-api/index.ts';
import { textsIn } from '../../../src/rule-api/references.ts';
import { hasVariable } from '../../../src/rule-api/values.ts';

export type Side = 'hub' | 'managed';

const HUB_ACTION = /\{\{hub(?:(?!\{\{hub)[\s\S]){0,4000}?hub\}\}/g;
const HUB_BLOCK = /\{\{hub-?\s+(?:if|range|with)\b/;

export const runsTemplates = (object: Field): boolean =>
  !/^(?:1|t|true)$/i.test(
    String(object.entry('metadata', 'annotations', 'policy.open-cluster-management.io/disable-templates').value),
  );

/** What the hub writes is unknown. A number fits wherever a value does, and the lines stay. */
const withoutHub = (text: string): string => text.replace(HUB_ACTION, (action) => ` 1 ${action.replace(/[^\n]/g, '')}`);

/** The first fault of each text. `faultOf` completes "The template …". */
export function templateFaults(
  holder: Field,
  side: Side,
  faultOf: (command: TemplateCommand) => string | undefined,
): Map<Field, string> {
  const fields = textsIn(holder).filter(({ text }) => text.includes('{{'));
  const faults = new Map<Field, string>();
  if (side === 'managed' && fields.some(({ text }) => HUB_BLOCK.test(text))) return faults;
  const texts = fields.map(({ text }) => `${side === 'hub' ? text : withoutHub(text)}\n`);
  const joined = texts.join('');
  // A hub action that is not closed is the hub's fault to report.
  if (side === 'managed' && joined.includes('{{hub')) return faults;
  const { commands, fault } = parseGoTemplate(joined, side === 'hub' ? { delimiters: ['{{hub', 'hub}}'] } : {});
  const found = fault ? [fault] : commands.map((command) => ({ reason: faultOf(command), offset: command.offset }));
  let [index, start] = [0, 0];
  for (const { reason, offset } of found) {
    while (offset >= start + (texts[index]?.length ?? Infinity)) start += texts[index++]?.length ?? 0;
    const field = fields[index];
    if (!reason || !field || faults.has(field) || hasVariable(joined.slice(offset, joined.indexOf('\n', offset))))
      continue;
    faults.set(field, `${reason}${lineNote(texts[index] ?? '', offset - start)}`);
  }
  return faults;
}
