import { createRequire } from 'node:module';
import { memoizeByValue } from './memoize.ts';
import { builtPath } from './package.ts';

interface HeavyLibraries {
  '@marcbachmann/cel-js': typeof import('@marcbachmann/cel-js');
  ajv: typeof import('ajv');
  yaml: typeof import('yaml');
  picocolors: typeof import('picocolors');
  re2js: typeof import('re2js');
}

/** The build gives each of these a bundle of its own. */
export const HEAVY_LIBRARIES: readonly (keyof HeavyLibraries)[] = [
  '@marcbachmann/cel-js',
  'ajv',
  'picocolors',
  're2js',
  'yaml',
];

export const bundleNameOf = (name: keyof HeavyLibraries): string => `libraries/${name.replace(/^.*\//, '')}.cjs`;

const load = memoizeByValue((name: keyof HeavyLibraries): unknown =>
  createRequire(import.meta.url)(builtPath(bundleNameOf(name)) ?? name),
);

/** Loads a library on first use. Unlike `import()`, this works inside a rule, which is synchronous. */
export function library<Name extends keyof HeavyLibraries>(name: Name): HeavyLibraries[Name];
export function library(name: keyof HeavyLibraries): unknown {
  return load(name);
}
