import type { OpenApiSchema } from '../custom/openapi.ts';

export interface CelType {
  /** `A` and `B` stand for any type in the signature of a function. */
  name: string;
  params: readonly CelType[];
  /** The fields of an `object`. */
  schema?: OpenApiSchema;
}

export const named = (name: string, ...params: CelType[]): CelType => ({ name, params });

export const DYN = named('dyn');
export const BOOL = named('bool');
export const INT = named('int');
export const STRING = named('string');
export const DURATION = named('google.protobuf.Duration');
export const TIMESTAMP = named('google.protobuf.Timestamp');

export const listOf = (item: CelType): CelType => named('list', item);
export const optionalOf = (value: CelType): CelType => named('optional_type', value);

export const typeText = ({ name, params }: CelType): string =>
  params.length > 0 ? `${name}(${params.map(typeText).join(', ')})` : name;

const NEVER_NULL: readonly string[] = ['bool', 'bytes', 'double', 'int', 'list', 'map', 'string', 'type', 'uint'];

/** The type that covers both, or undefined where they cannot meet. */
export function commonType(a: CelType, b: CelType): CelType | undefined {
  if (a.name === 'dyn' || b.name === 'dyn') return DYN;
  if (a.name === 'null_type') return NEVER_NULL.includes(b.name) ? undefined : b;
  if (b.name === 'null_type') return commonType(b, a);
  if (a.name !== b.name || a.schema !== b.schema) return undefined;
  const params = a.params.flatMap((param, index) => commonType(param, b.params[index] ?? DYN) ?? []);
  return params.length === a.params.length ? { ...a, params } : undefined;
}

const isVariable = ({ name }: CelType): boolean => name === 'A' || name === 'B';

/** The result of a function for these arguments, or undefined where they do not fit its parameters. */
export function resultType(params: readonly CelType[], result: CelType, args: readonly CelType[]): CelType | undefined {
  const bound = new Map<string, CelType>();
  const fits = (param: CelType, arg: CelType = DYN): boolean => {
    if (isVariable(param)) {
      const common = commonType(bound.get(param.name) ?? arg, arg);
      if (common) bound.set(param.name, common);
      return common !== undefined;
    }
    if (param.params.length === 0) return commonType(param, arg) !== undefined;
    return [param.name, 'dyn'].includes(arg.name) && param.params.every((one, index) => fits(one, arg.params[index]));
  };
  const filled = (type: CelType): CelType =>
    isVariable(type) ? (bound.get(type.name) ?? DYN) : { ...type, params: type.params.map(filled) };
  const allFit = params.length === args.length && params.every((param, index) => fits(param, args[index]));
  return allFit ? filled(result) : undefined;
}
