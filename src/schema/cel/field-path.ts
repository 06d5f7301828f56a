import { isObject, objectAt, own } from '../../core/json.ts';
import type { OpenApiSchema } from '../custom/openapi.ts';

const STEP = /\.([^.[\]]+)|\['((?:[^'\\]|\\.)*)'\]/gy;

/** Follows a path such as `.spec.labels['a.b']` through a schema. Undefined where it leads nowhere. */
export function followFieldPath(
  text: string,
  from: OpenApiSchema,
): { steps: string[]; schema: OpenApiSchema } | undefined {
  const steps: string[] = [];
  let [schema, length] = [from, 0];
  for (const [whole, plain, quoted = ''] of text.matchAll(STEP)) {
    const name = plain ?? quoted.replace(/\\(.)/g, '$1');
    const properties = objectAt(schema, 'properties');
    const next = properties ? own(properties, name) : schema.additionalProperties;
    if (next === undefined) return undefined;
    [schema, length] = [isObject(next) ? next : {}, length + whole.length];
    steps.push(name);
  }
  return length === text.length ? { steps, schema } : undefined;
}
