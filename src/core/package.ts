import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseJson, stringAt } from './json.ts';
import { once } from './memoize.ts';

/** The folder that holds `schemas/` and `dist/`, whether this code runs from source or from a bundle. */
const packageRoot = once((): string => {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'schemas', 'kubernetes'))) {
    if (dirname(folder) === folder)
      throw new Error('This copy of preflint is incomplete: its schemas folder is missing.');
    folder = dirname(folder);
  }
  return folder;
});

export const packagePath = (...parts: readonly string[]): string => join(packageRoot(), ...parts);

export const readPackageFile = (...parts: readonly string[]): string => readFileSync(packagePath(...parts), 'utf8');

export const packageVersion = (): string =>
  stringAt(parseJson(readPackageFile('package.json')), 'version') ?? 'unknown';

/** Where the build has put something in the form that loads fastest. Undefined when this runs from source. */
export const builtPath = (...parts: readonly string[]): string | undefined =>
  import.meta.url.endsWith('.ts') ? undefined : packagePath('dist', ...parts);
