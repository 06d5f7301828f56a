// What a controller gives helm beside the chart.
import { type Json, type Path, stringAt, valueAt } from '../../core/json.ts';
import type { Subject } from '../../core/source-file.ts';
import type { InputFile } from '../../syntax/input-file.ts';
import { readEmbedded } from '../../syntax/yaml/embedded.ts';

/** A values file, or one value. */
export interface Values {
  /** As a tree of values, to find where one is written. */
  at: Subject;
  text: string;
  set?: { flag: 'set' | 'set-string' | 'set-file'; name: string };
}

export interface Installation {
  name?: string;
  namespace?: string;
  /** The later win. */
  values: readonly Values[];
  /** Those that `values` were read from. */
  files: readonly InputFile[];
  /** Whether it also gets values that cannot be seen. */
  isPartial: boolean;
  replacesDefaults?: boolean;
  skipsCrds?: boolean;
}

export const valuesInFile = ({ source, documents }: InputFile): Values[] =>
  documents
    .filter(({ value }) => value !== null)
    .slice(0, 1)
    .map((at) => ({ at, text: source.text }));

/** The values at a place in an object, as a map or as text. */
export function valuesAt(holder: Subject, path: Path): Values[] {
  const [value = null, text] = [valueAt(holder.value, ...path), stringAt(holder.value, ...path)];
  if (text !== undefined)
    return readEmbedded(holder, path)
      .slice(0, 1)
      .map((at) => ({ at, text }));
  const locate: Subject['locate'] = (inner, part) => holder.locate([...path, ...inner], part);
  return value === null ? [] : [{ at: { value, locate }, text: JSON.stringify(value) }];
}

/** One value by a name such as `ports[0].name`, which is written at `path`. */
export function valueNamed(set: NonNullable<Values['set']>, text: string, holder: Subject, path: Path): Values {
  const steps = set.name.match(/\[\d{1,3}\]|(?:\\.|[^.[\\])+/g) ?? [];
  const value = steps.reduceRight<Json>(
    (inner, step) =>
      step.startsWith('[')
        ? [...new Array<Json>(Number(step.slice(1, -1))).fill(null), inner]
        : { [step.replace(/\\(.)/g, '$1')]: inner },
    text,
  );
  return { at: { value, locate: () => holder.locate(path) }, text, set };
}
