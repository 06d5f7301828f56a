import { own } from '../../core/json.ts';
import { memoizeByValue, once } from '../../core/memoize.ts';
import { readPackageFile } from '../../core/package.ts';
import type { KubernetesVersion } from '../../core/versions.ts';
import type { BuiltinKind, BuiltinStruct, Variant } from './format.ts';
import { changed, LAST_GENERATED, LATER_VERSIONS } from './later-versions.ts';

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

const kindIn = (name: string, minor: number): BuiltinKind | undefined =>
  minor > LAST_GENERATED ? (own(LATER_VERSIONS[minor]?.kinds, name) ?? kindIn(name, minor - 1)) : kinds(name, minor);

function structIn(name: string, minor: number): BuiltinStruct | undefined {
  if (minor <= LAST_GENERATED) return structs(name, minor);
  const [before, change] = [structIn(name, minor - 1), own(LATER_VERSIONS[minor]?.structs, name)];
  return change ? changed(before, change) : before;
}

export const kubernetesTypes = memoizeByValue((version: KubernetesVersion): KubernetesTypes => {
  const minor = version.ordinal;
  const kindsOf = memoizeByValue((apiVersion: string) =>
    memoizeByValue((kind: string) => kindIn(`${apiVersion}/${kind}`, minor)),
  );
  return { version, kind: (apiVersion, kind) => kindsOf(apiVersion)(kind), struct: (name) => structIn(name, minor) };
});
