import { createRequire } from 'node:module';
import { memoizeByValue } from './memoize.ts';
import { packagePath } from './package.ts';

interface HeavyLibraries {
  '@marcbachmann/cel-js': typeof import('@marcbachmann/cel-js');
  ajv: typeof import('ajv');
  'js-yaml': typeof import('js-yaml');
  re2js: typeof import('re2js');
}

/** The build gives each of these a bundle of its own. */
export const HEAVY_LIBRARIES: readonly (keyof HeavyLibraries)[] = ['@marcbachmann/cel-js', 'ajv', 'js-yaml', 're2js'];

export const libraryBundle = (name: keyof HeavyLibraries): string =>
  packagePath('dist', 'libraries', `${name.replace(/^.*\//, '')}.cjs`);

const load = memoizeByValue((name: keyof HeavyLibraries): unknown =>
  createRequire(import.meta.url)(libraryBundle(name)),
);

/** Loads a library on first use. Unlike `import()`, this works inside a rule, which is synchronous. */
export function library<Name extends keyof HeavyLibraries>(name: Name): HeavyLibraries[Name];
export function library(name: keyof HeavyLibraries): unknown {
  return load(name);
}
