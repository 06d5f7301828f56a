// Fills the template of an ApplicationSet. Of Go's templates it knows fields, `index` and a few functions.
import { isObject, type Json, type JsonObject, own, valueAt } from '../../core/json.ts';

const ACTION = /\{\{-?([^\n]{0,400}?)-?\}\}/g;

export const normalised = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^a-z0-9.-]/g, '-')
    .slice(0, 253)
    .replace(/^[.-]+|[.-]+$/g, '');

const FUNCTIONS: Readonly<Record<string, (text: string) => string>> = {
  lower: (text) => text.toLowerCase(),
  upper: (text) => text.toUpperCase(),
  trim: (text) => text.trim(),
  quote: (text) => JSON.stringify(text),
  toString: (text: string) => text,
  normalize: normalised,
};

const textOf = (value: Json | undefined): string | undefined =>
  typeof value === 'object' ? undefined : value?.toString();

/** The older templates have one flat name for each value, such as `cluster.address`. */
function flatValue(parameters: Json | undefined, name: string): Json | undefined {
  const direct = valueAt(parameters, name);
  if (direct !== undefined || !isObject(parameters)) return direct;
  const key = Object.keys(parameters).find((one) => name.startsWith(`${one}.`));
  return key === undefined ? undefined : flatValue(parameters[key], name.slice(key.length + 1));
}

function goValue(parameters: JsonObject, action: string): string | undefined {
  const [first = '', ...functions] = action.split('|').map((part) => part.trim());
  const [, field, keys = ''] =
    /^(\.[\w.]*)$/.exec(first) ?? /^index +(\.[\w.]*)((?: +(?:\d+|"[^"]*"))+)$/.exec(first) ?? [];
  if (field === undefined) return undefined;
  const steps = (keys.match(/\d+|"[^"]*"/g) ?? []).map((key) => (key.startsWith('"') ? key.slice(1, -1) : Number(key)));
  return functions.reduce<string | undefined>(
    (text, call) => {
      const [, fallback] = /^default +"([^"\\]*)"$/.exec(call) ?? [];
      if (fallback !== undefined) return text || fallback;
      return text === undefined ? undefined : own(FUNCTIONS, call)?.(text);
    },
    textOf(valueAt(parameters, ...field.split('.').filter(Boolean), ...steps)),
  );
}

function fillText(text: string, parameters: JsonObject, isGo: boolean): string {
  // Inside a block, a field may mean something else, or not be reached.
  if (isGo && /\{\{-? *(?:if|range|with)\b/.test(text)) return text;
  return text.replace(
    ACTION,
    (whole, action: string) =>
      (isGo ? goValue(parameters, action) : textOf(flatValue(parameters, action.trim()))) ?? whole,
  );
}

/** What cannot be worked out is left as it is written. */
export function fill(template: JsonObject, parameters: JsonObject, isGo: boolean): JsonObject {
  const filled = (value: Json): Json => {
    if (typeof value === 'string') return fillText(value, parameters, isGo);
    if (Array.isArray(value)) return value.map(filled);
    return isObject(value) ? fill(value, parameters, isGo) : value;
  };
  return Object.fromEntries(
    Object.entries(template).map(([key, value]) => [fillText(key, parameters, isGo), filled(value)]),
  );
}
