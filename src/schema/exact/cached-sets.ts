import { join, resolve } from 'node:path';
import { UsageError } from '../../core/errors.ts';
import { diskFileSystem } from '../../core/file-system.ts';
import { type CacheOptions, cachedSetNames, setsFolder } from './cache.ts';
import { type SetContent, targetOfFolder } from './format.ts';
import { openSet, UnusableSetError } from './stored-set.ts';
import { pullCommandFor, type TargetOptions, targetNamedBy } from './targets.ts';
import { type SetSummary, summaryOf, writeSet } from './write-set.ts';

const contentOf = (folder: string): SetContent => openSet(diskFileSystem, folder).content();

/** Reads and verifies every part of a set. */
export function inspectSet(folder: string): (SetSummary & { pin?: string }) | UnusableSetError {
  try {
    const { index } = contentOf(folder);
    return { ...summaryOf(index, folder), pin: index.pin };
  } catch (error) {
    if (error instanceof UnusableSetError) return error;
    throw error;
  }
}

export const listSets = (options: CacheOptions): (SetSummary | UnusableSetError)[] =>
  cachedSetNames(options).map((name) => inspectSet(join(setsFolder(options), name)));

/** Copies the cached sets of one target, or all of them, into a folder that can be carried elsewhere. */
export function saveSets(destination: string, options: TargetOptions & CacheOptions): SetSummary[] {
  const target = targetNamedBy(options);
  const names = cachedSetNames(options).filter((name) => !target || targetOfFolder(name) === target);
  if (names.length === 0)
    throw new UsageError(
      `There is nothing to save. First run "${target ? pullCommandFor(target) : 'preflint schemas pull'}".`,
    );
  return names.map((name) => writeSet(contentOf(join(setsFolder(options), name)), resolve(destination)));
}
