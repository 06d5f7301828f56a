import type { Json } from '../../core/json.ts';

/** Whether a value is text that clusterctl or envsubst has yet to fill in. */
export const hasVariable = (value: Json | undefined): boolean =>
  typeof value === 'string' && /\$\{\s*[A-Za-z_]/.test(value);

/** Whether a text that does not parse may do so once it is rendered. */
export const isTemplateText = (text: string): boolean => hasVariable(text) || text.includes('{{');
