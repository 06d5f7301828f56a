// The failures of kustomize that we know by their wording, and where in the sources each one lies.

import { isObject, type Json, type Path, stringAt, valueAt } from '../../core/json.ts';
import { firstLineOf, type Subject } from '../../core/source-file.ts';
import { closest, quote } from '../../core/wording.ts';
import type { RenderFault } from '../../model/rendering.ts';
import { nameOf } from '../../syntax/manifests.ts';
import { fieldsAt } from './fields.ts';
import type { Sources } from './sources.ts';

type Cause = Omit<RenderFault, 'type'>;
type Explain = (found: readonly (string | undefined)[], sources: Sources) => Cause | undefined;

const FIELDS =
  'apiVersion kind metadata openapi namePrefix nameSuffix namespace commonLabels labels commonAnnotations patchesStrategicMerge patchesJson6902 patches images imageTags replacements replicas vars sortOptions resources components crds bases configMapGenerator secretGenerator helmGlobals helmCharts helmChartInflationGenerator generatorOptions configurations generators transformers validators buildMetadata'.split(
    ' ',
  );

/** Fields that only newer versions know. */
const RECENT_FIELDS = [...FIELDS, 'includeTemplates', 'tagSuffix', 'sourceValue', 'annotationSelector'];

function pathsToKey(value: Json, key: string, path: Path = []): Path[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => pathsToKey(item, key, [...path, index]));
  return Object.entries(isObject(value) ? value : {}).flatMap(([name, item]) =>
    name === key ? [[...path, name]] : pathsToKey(item, key, [...path, name]),
  );
}

function firstField(
  { build }: Sources,
  patterns: readonly string[],
  fits: (value: Json) => boolean,
): { at: Subject; path: Path } | undefined {
  return build.kustomizations
    .flatMap(({ document: at }) =>
      patterns.flatMap((pattern) => fieldsAt(at.value, pattern).map((field) => ({ at, ...field }))),
    )
    .find(({ value }) => fits(value));
}

const unknownField: Explain = ([, key = ''], { build }) => {
  const places = build.kustomizations.flatMap(({ document: at }) =>
    pathsToKey(at.value, key).map((path) => ({ at, path })),
  );
  const place =
    places.find(({ path }) => path.length === 1 && !FIELDS.includes(key)) ??
    places.find(({ path }) => path.length > 1) ??
    places[0];
  const meant = closest(
    key,
    FIELDS.filter((field) => field !== key),
  );
  return (
    place && {
      ...place,
      part: 'key',
      message: `kustomize knows no field ${quote(key)} here.`,
      help:
        meant && place.path.length === 1
          ? `Write ${meant}.`
          : 'Check its spelling and indentation, and the version of kustomize.',
      doubtful: RECENT_FIELDS.includes(key),
    }
  );
};

const wrongType: Explain = ([, field = ''], sources) => {
  const steps = field.split('.');
  const patterns = steps.reduce<string[]>(
    (all, step) => (all.length > 0 ? all.flatMap((one) => [`${one}.${step}`, `${one}.*.${step}`]) : [step]),
    [],
  );
  const place =
    firstField(sources, patterns, (value) => typeof value === 'number' || typeof value === 'boolean') ??
    firstField(sources, patterns, () => true);
  return (
    place && {
      ...place,
      message: `${field} has a type that kustomize does not take.`,
      help: 'Quote a number that is meant as text, and write a list where one is needed.',
    }
  );
};

const noTarget: Explain = ([, kind, name], { patches }) => {
  const patch = patches.find((one) => !one.operation && one.kind === kind && one.name === name);
  return (
    patch && {
      at: patch.at,
      path: ['metadata', 'name'],
      message: `This patch is for ${kind} ${quote(name)}, but no single resource has that kind, name and namespace.`,
      help: 'Give it the apiVersion, kind, name and namespace of its target, or add that resource.',
    }
  );
};

const operationFails: Explain = ([, verb = '', detail = ''], { patches }) => {
  const patch = patches.find(({ at, operation }) => {
    const pointer = operation && stringAt(at.value, operation.index, 'path');
    const isVerb = verb.toLowerCase().startsWith(operation ? String(valueAt(at.value, operation.index, 'op')) : '?');
    return pointer && isVerb && detail.split(/[\s":']+/).includes(pointer);
  });
  return (
    patch?.operation && {
      at: patch.at,
      path: [patch.operation.index, 'path'],
      message: 'This operation does not apply: its target has nothing at this path, or not what it tests for.',
      help: 'Correct the path. To add below a map or list that is absent, add that map or list.',
    }
  );
};

const listedTwice: Explain = ([, kind, name = ''], { objects }) => {
  const ofKind = [...objects.values()].flat().filter((object) => object.kind === kind);
  const at =
    ofKind.findLast((object) => object.name === name) ?? ofKind.findLast((object) => name.includes(object.name ?? '?'));
  return (
    at && {
      at,
      path: ['metadata', 'name'],
      message: `${nameOf(at)} comes into the build twice.`,
      help: 'List it once. To change a resource of a base, use a patch.',
    }
  );
};

const notAnObject: Explain = (_, { objects, files }) => {
  const documents = [...objects.keys()].flatMap((path) => files.get(path)?.documents ?? []);
  const isNamed = (value: Json): boolean =>
    valueAt(value, 'metadata', 'name') !== undefined || stringAt(value, 'kind')?.endsWith('List') === true;
  const at = documents.find(({ value }) => value !== null && !(stringAt(value, 'kind') && isNamed(value)));
  return (
    at && {
      at,
      path: ['metadata', 'name'],
      message: 'This resource lacks a kind or a metadata.name.',
      help: 'Add both: kustomize does not take generateName.',
    }
  );
};

const repeatedKey: Explain = (_, { files }) => {
  const at = [...files.values()]
    .flatMap(({ documents }) => documents)
    .find(({ repeatedKeys }) => repeatedKeys.some(({ merged }) => !merged));
  const path = at?.repeatedKeys.find(({ merged }) => !merged)?.path;
  return (
    at &&
    path && {
      at,
      path,
      part: 'key',
      message: 'This key is written twice, which kustomize refuses.',
      help: 'Merge the two, or remove one.',
    }
  );
};

const generatorClash: Explain = ([, name, problem], sources) => {
  const isNew = problem === 'exists';
  const place = firstField(
    sources,
    ['configMapGenerator.*', 'secretGenerator.*'],
    (value) => stringAt(value, 'name') === name && /merge|replace/.test(stringAt(value, 'behavior') ?? '') !== isNew,
  );
  return (
    place && {
      at: place.at,
      path: [...place.path, 'name'],
      message: isNew
        ? `${quote(name)} is generated twice.`
        : `There is no ${quote(name)} for this generator to merge with or replace.`,
      help: isNew
        ? 'Set behavior to merge or replace in the overlay.'
        : 'Give it the name and namespace that the base uses, or remove behavior.',
    }
  );
};

const atField =
  (pattern: string, message: string, help: string): Explain =>
  (_, sources) => {
    const place = firstField(sources, [pattern], () => true);
    return place && { ...place, part: 'key', message, help };
  };

const isEmpty: Explain = (_, { build }) => {
  const empty = build.kustomizations.find(({ document: { value } }) =>
    Object.entries(isObject(value) ? value : {}).every(
      ([key, item]) => item === null || key === 'apiVersion' || key === 'kind',
    ),
  );
  return (
    empty && {
      at: firstLineOf(empty.file.source),
      path: [],
      message: 'This kustomization is empty, which kustomize refuses.',
      help: 'Write "resources: []" if it is meant to yield nothing.',
      doubtful: true,
    }
  );
};

export const CAUSES: readonly (readonly [RegExp, Explain])[] = [
  [/unknown field \\?"([^"\\]+)/, unknownField],
  [/cannot unmarshal \w+ into Go struct field \w+\.([\w.]+)/, wrongType],
  [/(?:strategic merge patch "|unique target for patch )(\w+)\.[^/\s]*\/([^\s"]+)\.[^\s.":]+/, noTarget],
  [/(add|replace|remove|move|copy|testing) (?:operation does not apply|value|for path)(.*)/i, operationFails],
  [/already registered id: (\w+)\.[^/\s]*\/(\S+)\.[^\s.]+/, listedTwice],
  [/missing (?:metadata\.name|kind|Resource metadata)/, notAnObject],
  [/mapping key .* already defined|key .* already set in map/, repeatedKey],
  [/Name:"([^"]+)".*?\} (does not exist|exists);/, generatorClash],
  [
    /nothing selected by|multiple matches for selector|replacement (?:source|target)/,
    atField(
      'replacements',
      'A replacement finds no source or no target field.',
      'Check its selectors and field paths.',
    ),
  ],
  [/kustomization\.yaml is empty/, isEmpty],
];
