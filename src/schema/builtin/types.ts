import { memoizeByValue, once } from '../../core/memoize.ts';
import { readPackageFile } from '../../core/package.ts';
import type { KubernetesVersion } from '../../core/versions.ts';
import type { BuiltinKind, BuiltinStruct, Variant } from './format.ts';

/** The built-in kinds of one Kubernetes version. */
export interface KubernetesTypes {
  version: KubernetesVersion;
  kind(apiVersion: string, kind: string): BuiltinKind | undefined;
  struct(name: string): BuiltinStruct | undefined;
}

/** A table has one entry a line, and a run needs few of them, so each is parsed when it is first asked for. */
function table<T>(file: string): (name: string, minor: number) => T | undefined {
  const lines = once(() => {
    const entries = readPackageFile('schemas', 'kubernetes', file).split('\n');
    return new Map(entries.map((line) => [line.slice(1, line.indexOf('":')), line]));
  });
  const parse = memoizeByValue((line: string): Variant<T>[] =>
    JSON.parse(line.slice(line.indexOf('":') + 2, line.lastIndexOf(']') + 1)),
  );
  return (name, minor) => {
    const line = name ? lines().get(name) : undefined;
    return line ? parse(line).find(({ minors }) => minors.includes(minor)) : undefined;
  };
}

const kinds = table<BuiltinKind>('kinds.json');
const structs = table<BuiltinStruct>('types.json');

export const kubernetesTypes = memoizeByValue((version: KubernetesVersion): KubernetesTypes => {
  const minor = version.ordinal;
  const kindsOf = memoizeByValue((apiVersion: string) =>
    memoizeByValue((kind: string) => kinds(`${apiVersion}/${kind}`, minor)),
  );
  return { version, kind: (apiVersion, kind) => kindsOf(apiVersion)(kind), struct: (name) => structs(name, minor) };
});
