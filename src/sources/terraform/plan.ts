// Reads what `terraform show -json` prints for a plan or a state.
import { isObject, type Json, listAt, type Path, stringAt, stringsAt, valueAt } from '../../core/json.ts';
import { once } from '../../core/memoize.ts';
import type { Span, Subject } from '../../core/source-file.ts';
import { type Declaration, siteOf } from './declaration.ts';
import { kubernetesProviderOf, subscribesToOperatorHub } from './followers.ts';
import { isOfInterest } from './ibm/provider.ts';
import type { Follower } from './model.ts';
import { fieldOf, unknown, type Value, valueOfJson } from './values/value.ts';

interface Entry {
  json: Json;
  path: Path;
  isNew: boolean;
  /** From the entry to its values, and to the trees that mark some of them as unknown or sensitive. */
  values: Path;
  marks: readonly Path[];
  /** Whether unknown values are left out with nothing to mark them. */
  isPartial: boolean;
}

const DEEPEST_MODULE = 20;

function changes(root: Json): Entry[] {
  return listAt(root, 'resource_changes').map((json, index) => ({
    json,
    path: ['resource_changes', index],
    isNew: stringsAt(json, 'change', 'actions').includes('create'),
    values: ['change', 'after'],
    marks: [
      ['change', 'after_unknown'],
      ['change', 'after_sensitive'],
    ],
    isPartial: false,
  }));
}

function resourcesBelow(root: Json, module: Path, isNew: boolean): Entry[] {
  const own = listAt(root, ...module, 'resources').map((json, index) => ({
    json,
    path: [...module, 'resources', index],
    isNew,
    values: ['values'],
    marks: [['sensitive_values']],
    isPartial: isNew,
  }));
  const children = module.length > 2 * DEEPEST_MODULE ? [] : listAt(root, ...module, 'child_modules');
  return [...own, ...children.flatMap((_, index) => resourcesBelow(root, [...module, 'child_modules', index], isNew))];
}

function entriesOf(root: Json): Entry[] {
  if (valueAt(root, 'resource_changes')) return changes(root);
  const isPlan = valueAt(root, 'planned_values') !== undefined;
  return resourcesBelow(root, [isPlan ? 'planned_values' : 'values', 'root_module'], isPlan);
}

/** Makes unknown whatever `marks` has `true` for, whether or not the value is there. */
function masked(value: Value, marks: Json | undefined): Value {
  if (marks === true) return unknown(value.locate);
  if (value.kind === 'list')
    return { ...value, items: value.items.map((item, index) => masked(item, valueAt(marks, index))) };
  if (value.kind !== 'map' || !isObject(marks)) return value;
  const entries = new Map(value.entries);
  for (const [key, mark] of Object.entries(marks)) {
    const entry = entries.get(key) ?? (mark === true ? unknown(value.locate) : undefined);
    if (entry) entries.set(key, masked(entry, mark));
  }
  return { ...value, entries };
}

/** A plan has sensitive values in clear text and is often one line, so only the value and its key are shown. */
function allButTheValue({ file, start, end }: Span): Span[] {
  const key = /\s*(?:"\w+":\s*)?$/.exec(file.text.slice(Math.max(0, start - 80), start))?.[0] ?? '';
  const isCollection = '{['.includes(file.text.charAt(start));
  return [
    { file, start: 0, end: start - key.length },
    { file, start: isCollection ? start + 1 : end, end: file.text.length },
  ];
}

const typeOf = ({ json }: Entry): string =>
  `${stringAt(json, 'mode') === 'data' ? 'data.' : ''}${stringAt(json, 'type') ?? ''}`;

const addressOf = (entry: Entry): string => stringAt(entry.json, 'address') ?? typeOf(entry);

function followerOf(document: Subject, entry: Entry): Follower {
  const address = addressOf(entry);
  const locate = (): Span => document.locate([...entry.path, 'address']);
  const manifest = (...path: Path): string => stringAt(entry.json, ...entry.values, ...path) ?? '';
  return {
    address,
    site: siteOf({ address, type: typeOf(entry), arguments: unknown(locate), secretsAround: allButTheValue }),
    waitsForIngress: false,
    subscribesToOperatorHub: subscribesToOperatorHub(
      `${manifest('manifest', 'kind')} ${manifest('manifest', 'spec', 'source')} ${manifest('yaml_body')}`,
    ),
  };
}

function argumentsOf(document: Subject, { json, path, values, marks, isPartial }: Entry): Value {
  const read = valueOfJson(document, valueAt(json, ...values) ?? null, [...path, ...values], {
    isUnknown: () => false,
    isPartial,
  });
  const value = marks.reduce((rest, tree) => masked(rest, valueAt(json, ...tree)), read);
  return { ...value, locate: () => document.locate([...path, 'address']) };
}

export function declarationsOfPlan(document: Subject): Declaration[] {
  const entries = entriesOf(document.value).filter(({ json, values }) => isObject(valueAt(json, ...values)));
  const followers = once(() => {
    const isWaitedFor = declarations.some(
      ({ type, arguments: given }) => type.startsWith('data.') && fieldOf(given, 'wait_till'),
    );
    return entries
      .filter((entry) => entry.isNew && kubernetesProviderOf(typeOf(entry)))
      .map((entry) => ({ ...followerOf(document, entry), waitsForIngress: isWaitedFor }));
  });
  const declarations: Declaration[] = entries
    .filter((entry) => isOfInterest(typeOf(entry)))
    .map((entry) => ({
      address: addressOf(entry),
      type: typeOf(entry),
      arguments: argumentsOf(document, entry),
      isNew: entry.isNew,
      gainsEncryption:
        stringsAt(entry.json, 'change', 'actions').includes('update') &&
        listAt(entry.json, 'change', 'before', 'kms_config').length === 0,
      followers,
      // A new cluster has no id yet, so a plan does not say whose pool this is.
      mayBelongTo: () => true,
      secretsAround: allButTheValue,
    }));
  return declarations;
}
