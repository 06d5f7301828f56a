import { EACH } from '../../core/json.ts';
import { type Field, splitKeys } from '../field.ts';

function collect(field: Field, steps: readonly string[], index: number, found: Field[]): Field[] {
  const step = steps[index];
  if (!field.exists) return found;
  if (step === undefined) found.push(field);
  else if (step !== EACH) collect(field.get(step), steps, index + 1, found);
  else for (const item of field.items) collect(item, steps, index + 1, found);
  return found;
}

/** The fields that exist at a place such as `rules.*.backendRefs.*`. */
export const along = (start: Field, place: string): Field[] => collect(start, splitKeys(place), 0, []);

/** The texts at or below a field, but for empty ones. */
export const textsIn = (field: Field): Field[] =>
  field.text ? [field] : [...field.items, ...field.entries].flatMap(textsIn);
