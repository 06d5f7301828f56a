import { own } from '../../input/json.ts';
import { once } from '../../support/memoize.ts';
import { readPackageFile } from '../../support/package.ts';
import type { BuiltinKind, StructType, VariantTable } from './format.ts';

/** The built-in kinds of one Kubernetes version. */
export interface KubernetesTypes {
  minor: number;
  kind(apiVersion: string, kind: string): BuiltinKind | undefined;
  struct(name: string): StructType | undefined;
}

const kinds = once((): VariantTable<BuiltinKind> => JSON.parse(readPackageFile('schemas', 'kubernetes', 'kinds.json')));
const structs = once(
  (): VariantTable<StructType> => JSON.parse(readPackageFile('schemas', 'kubernetes', 'types.json')),
);

const versions = new Map<number, KubernetesTypes>();

export function kubernetesTypes(minor: number): KubernetesTypes {
  const pick = <T>(table: VariantTable<T>, name: string): T | undefined =>
    own(table, name)?.find(({ minors }) => minors.includes(minor));
  const types = versions.get(minor) ?? {
    minor,
    kind: (apiVersion, kind) => pick(kinds(), `${apiVersion}/${kind}`),
    struct: (name) => pick(structs(), name),
  };
  versions.set(minor, types);
  return types;
}
