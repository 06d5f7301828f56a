import { describeType, listed, quote } from '../core/wording.ts';
import type { SchemaFault } from '../schema/fault.ts';

/** What a part that is decoded by itself does wrong, to follow the field's name. `reader` is such as "a Deployment". */
export function predicateOf(fault: SchemaFault, reader: string): string | undefined {
  if (fault.code === 'required') return `is missing, but ${reader} needs it`;
  if (fault.code === 'type') return `is ${describeType(fault.value)}, but ${reader} takes ${fault.expected}`;
  if (fault.code === 'constraint') return `must ${fault.requirement}`;
  if (fault.code !== 'enum') return undefined;
  return `is ${quote(fault.value)}, but ${reader} takes ${listed(fault.allowed.map(quote), 'or')}`;
}
