import type { Shape } from '../../src/schema/go-shape.ts';

export type Fields = Readonly<Record<string, Shape>>;

/** Fields of one shape, given their names with spaces between. */
export const all = (shape: Shape, names: string): Fields =>
  Object.fromEntries(names.split(' ').map((name) => [name, shape]));
