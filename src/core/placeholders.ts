// The ways of writing a value that is filled in later, by the names that the config file has for them.
import { isObject, type Json, own, type Path } from './json.ts';

export const VARIABLE = /\$\{[^{}\n]{1,200}\}/g;

export const PLACEHOLDER_STYLES: Readonly<Record<string, RegExp>> = {
  '${VAR}': VARIABLE,
  $VAR: /\$[A-Za-z_]\w*/g,
  '{{ }}': /\{\{[^\n]{0,400}?\}\}|\{%[^\n]{0,400}?%\}/g,
};

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** The user's own style is its marks around the word NAME. It is no regular expression, which could be made to hang. */
function sourceOf(style: string): string {
  const [opening = '', closing = ''] = style.split('NAME').map(literally);
  // With no @ in a name, `Team <team@example.org>` is what it seems.
  const name = opening && closing ? '[^\\s<>@][^\\n<>@]{0,200}?' : '\\w{1,200}';
  return own(PLACEHOLDER_STYLES, style)?.source ?? opening + name + closing;
}

export function placeholderPattern(styles: readonly string[]): RegExp | undefined {
  return styles.length > 0 ? new RegExp(styles.map(sourceOf).join('|'), 'g') : undefined;
}

export const hasPlaceholder = (value: Json | undefined, placeholder: RegExp): boolean =>
  typeof value === 'string' && value.search(placeholder) >= 0;

/** Whether a value is text that clusterctl or envsubst has yet to fill in. */
export const hasVariable = (value: Json | undefined): boolean => hasPlaceholder(value, VARIABLE);

/** Whether a text that does not parse may do so once it is rendered. */
export const isTemplateText = (text: string): boolean => hasVariable(text) || text.includes('{{');

/** Whether there is one anywhere in a value, its keys included. */
export function holdsPlaceholder(value: Json | undefined, placeholder: RegExp): boolean {
  if (typeof value !== 'object' || value === null) return hasPlaceholder(value, placeholder);
  return Object.entries(value).some((entry) => entry.some((part) => holdsPlaceholder(part, placeholder)));
}

/** Where a value has texts with a placeholder. */
export function pathsHolding(placeholder: RegExp | undefined, value: Json, path: Path = []): Path[] {
  if (!placeholder) return [];
  if (hasPlaceholder(value, placeholder)) return [path];
  const parts = Array.isArray(value) ? [...value.entries()] : Object.entries(isObject(value) ? value : {});
  return parts.flatMap(([step, part]) => pathsHolding(placeholder, part, [...path, step]));
}
