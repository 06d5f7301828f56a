import { join } from 'node:path';
import type { Parser } from 'web-tree-sitter';
import type { FileSystem } from '../../core/file-system.ts';
import { memoize } from '../../core/memoize.ts';
import type { InputFile } from '../../syntax/input-file.ts';
import { readUnparsed } from '../../syntax/unparsed.ts';
import type { LoadContext } from '../source.ts';
import { type Module, readModule } from './module.ts';
import { isConfiguration } from './recognise.ts';

/** Many roots call the same module, which is then parsed once in a run. */
const modulesOf = memoize((_run: LoadContext) => new Map<string, Module | undefined>());

function configurationIn(files: FileSystem, folder: string): InputFile[] {
  try {
    const entries = files.list(folder).filter(({ name, type }) => type === 'file' && isConfiguration(name));
    return entries.map(({ name }) => readUnparsed(files, join(folder, name)));
  } catch {
    return [];
  }
}

/** The module in a local folder, where all of it can be read. Its faults are reported when it is checked itself. */
export function calledModule(run: LoadContext, parser: Parser, folder: string): Module | undefined {
  const modules = modulesOf(run);
  if (!modules.has(folder)) {
    const files = configurationIn(run.files, folder);
    const [first, ...rest] = files.some(({ unreadable }) => unreadable) ? [] : files.map(({ source }) => source);
    const module = first && readModule(parser, folder, [first, ...rest]);
    modules.set(folder, module?.faults.length === 0 ? module : undefined);
  }
  return modules.get(folder);
}
