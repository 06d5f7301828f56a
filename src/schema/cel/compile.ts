import type { KubernetesVersion } from '../../core/versions.ts';
import type { OpenApiSchema } from '../custom/openapi.ts';
import { typeOf } from './check.ts';
import { CompileError, Unsupported } from './errors.ts';
import { typeOfSchema } from './schema-view.ts';
import { type Expression, parse } from './syntax.ts';
import { type CelType, commonType, optionalOf, typeText } from './types.ts';

export type Compiled =
  | { expression: Expression; usesOldSelf: boolean; reason?: undefined }
  /** `certain` says that the server cannot compile it either. */
  | { expression?: undefined; reason: string; certain: boolean };

export interface Context {
  /** The schema of `self`. */
  schema: OpenApiSchema;
  result: CelType;
  optionalOldSelf: boolean;
  /** The Kubernetes whose libraries may be called. Default: all of them. */
  libraries?: KubernetesVersion;
}

export function compile(source: string, { schema, result, optionalOldSelf, libraries }: Context): Compiled {
  const self = typeOfSchema(schema);
  if (!self) return { reason: 'its schema gives self no type', certain: true };
  const variables = new Map(Object.entries({ self, oldSelf: optionalOldSelf ? optionalOf(self) : self }));
  const read = new Set<string>();
  try {
    const expression = parse(source);
    const type = typeOf(expression, { variables, libraries, onRead: (name) => read.add(name) });
    if (commonType(type, result)) return { expression, usesOldSelf: read.has('oldSelf') };
    return { reason: `it gives ${typeText(type)} instead of ${result.name}`, certain: true };
  } catch (error) {
    if (error instanceof RangeError) return { reason: 'it is nested too deeply', certain: false };
    if (!(error instanceof CompileError || error instanceof Unsupported)) throw error;
    return { reason: error.message, certain: error instanceof CompileError };
  }
}
