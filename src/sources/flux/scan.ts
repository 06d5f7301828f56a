// What Flux lists in the kustomization that it writes for a folder without one.
import { join } from 'node:path';
import ignore from 'ignore';
import type { FileSystem } from '../../core/file-system.ts';
import { childPath, displayPath, isWithin, textIfAny, upwardsFrom } from '../../core/paths.ts';
import { readInputFile } from '../../syntax/input-file.ts';
import { manifestsOf } from '../../syntax/manifests.ts';
import { isFaulty } from '../../syntax/unparsed.ts';
import { type IgnoreRules, isIgnored } from '../discovery/gitignore.ts';
import { walk } from '../discovery/walk.ts';
import { kustomizationFileIn } from '../kustomize/kustomization.ts';

const rulesOf = (folder: string, text: string | undefined): IgnoreRules =>
  text ? [{ folder, patterns: ignore({ ignoreCase: false, allowRelativePaths: true }).add(text) }] : [];

/** Every YAML file with an object in it, and every folder with a kustomization, by its path from `folder`. */
export function scan(files: FileSystem, top: string, folder: string, ignored: string | undefined): string[] {
  const rulesIn = (path: string): IgnoreRules => [
    ...rulesOf(top, ignored),
    ...upwardsFrom(path)
      .filter((outer) => isWithin(top, outer))
      .flatMap((outer) => rulesOf(outer, textIfAny(files, join(outer, '.sourceignore')))),
  ];
  const isKustomized = (path: string): boolean => kustomizationFileIn(files, path) !== undefined;
  const found: string[] = [];
  for (const { path, entries, kept } of walk(files, folder, (inner) => isKustomized(inner))) {
    const rules = rulesIn(path);
    for (const entry of entries) {
      const inner = childPath(path, entry.name);
      const isFolder = entry.type === 'directory';
      if (entry.name.startsWith('.') || isIgnored(rules, inner, isFolder)) continue;
      const file = !isFolder && kept.includes(entry) && /\.ya?ml$/.test(entry.name) && readInputFile(files, inner);
      if (file ? isFaulty(file) || manifestsOf(file).length > 0 : isFolder && isKustomized(inner))
        found.push(displayPath(folder, inner));
    }
  }
  return found;
}
