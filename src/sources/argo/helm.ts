// What Argo CD gives `helm template`: argoproj/argo-cd util/helm/cmd.go.
import { listAt, objectAt, type Path, stringAt, valueAt } from '../../core/json.ts';
import { textIfAny } from '../../core/paths.ts';
import { type MissingPath, sourcePathsOf } from '../../model/gitops.ts';
import { type InputFile, readInputFile } from '../../syntax/input-file.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import type { Order, Surroundings } from '../gitops/controller.ts';
import { type Installation, type Values, valueNamed, valuesAt, valuesInFile } from '../helm/installation.ts';
import { originAt } from './origin.ts';

/** Undefined where it cannot be seen from here. */
type Found = { path: string; missing: MissingPath[] } | undefined;

/** A file is named from the chart, from the top of its repository, or as `$name/…` from another source. */
function fileAt(by: Manifest, at: Path, place: Path, chart: string | undefined, { repository }: Surroundings): Found {
  const written = stringAt(by.value, ...place) ?? '';
  const [, ref, rest = written] = /^\$([\w-]+)(\/.*)$/.exec(written) ?? [];
  const source = ref === undefined ? at : sourcePathsOf(by).find((one) => stringAt(by.value, ...one, 'ref') === ref);
  if (!source || !written || /:\/\/|[*?[]/.test(written) || (ref === undefined && !chart)) return undefined;
  const origin = originAt(by, source);
  if (ref !== undefined) repository.witness(origin, rest);
  const path = repository.is(origin) ? repository.resolve(rest, chart) : undefined;
  return path === undefined
    ? undefined
    : { path, missing: repository.lack(origin, path, { at: by, path: place, written, noun: 'file' }) };
}

function parametersOf(by: Manifest, list: Path): Values[] {
  return listAt(by.value, ...list).flatMap((parameter, index) => {
    const [name, value] = [stringAt(parameter, 'name'), String(valueAt(parameter, 'value') ?? '')];
    const text = /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, '\\,');
    const flag = valueAt(parameter, 'forceString') === true ? 'set-string' : 'set';
    return name ? [valueNamed({ flag, name }, text, by, [...list, index, 'value'])] : [];
  });
}

export function installationOf(
  { by, isFinal }: Order,
  at: Path,
  chart: string | undefined,
  surroundings: Surroundings,
): { installation: Installation; missing: MissingPath[] } {
  const disk = surroundings.builder.files;
  const helm = [...at, 'helm'];
  const isSet = (key: string): boolean => valueAt(by.value, ...helm, key) === true;
  const named = listAt(by.value, ...helm, 'valueFiles').map((_, index) =>
    fileAt(by, at, [...helm, 'valueFiles', index], chart, surroundings),
  );
  const files: InputFile[] = named.flatMap((found) =>
    found && disk.typeOf(found.path) === 'file' ? readInputFile(disk, found.path) : [],
  );
  const fromFiles = listAt(by.value, ...helm, 'fileParameters').map((parameter, index) => {
    const place = [...helm, 'fileParameters', index, 'path'];
    const found = fileAt(by, at, place, chart, surroundings);
    const [name, text] = [stringAt(parameter, 'name'), found && textIfAny(disk, found.path)];
    return {
      found,
      values: name && text !== undefined ? valueNamed({ flag: 'set-file', name }, text, by, place) : undefined,
    };
  });
  const missing = [...(isSet('ignoreMissingValueFiles') ? [] : named), ...fromFiles.map(({ found }) => found)].flatMap(
    (found) => found?.missing ?? [],
  );
  const inline = valuesAt(by, [...helm, objectAt(by.value, ...helm, 'valuesObject') ? 'valuesObject' : 'values']);
  return {
    missing,
    installation: {
      name: stringAt(by.value, ...helm, 'releaseName') ?? by.name,
      namespace: stringAt(by.value, ...helm, 'namespace') ?? stringAt(by.value, 'spec', 'destination', 'namespace'),
      values: [
        ...files.flatMap(valuesInFile),
        ...inline,
        ...parametersOf(by, [...helm, 'parameters']),
        ...fromFiles.flatMap(({ values }) => values ?? []),
      ],
      files,
      isPartial: !isFinal || missing.length > 0 || named.includes(undefined) || fromFiles.some(({ values }) => !values),
      skipsCrds: isSet('skipCrds'),
    },
  };
}
