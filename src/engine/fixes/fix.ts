import { dirname, join, resolve } from 'node:path';
import { groupBy } from '../../core/collections.ts';
import { UsageError } from '../../core/errors.ts';
import { diskFileSystem, type FileSystem, memoryFileSystem } from '../../core/file-system.ts';
import { memoizeByValue } from '../../core/memoize.ts';
import type { CheckOptions } from '../../core/options.ts';
import type { CheckResult, FileChange, Finding } from '../../core/result.ts';
import { matchesRule } from '../../core/rule.ts';
import { decodeSource, encodeSource, type SourceFile } from '../../core/source-file.ts';
import { readDocuments } from '../../syntax/yaml/documents.ts';
import { checkWith } from '../check.ts';
import type { Registry } from '../rule-set.ts';
import { applyEdits, compatibleChanges } from './text-edits.ts';

export interface FixOptions extends CheckOptions {
  /** The rules whose suggestions, which need judgement, are applied as well. */
  fixRules?: readonly string[];
  /** Asked before a file, or any that is split from it, is changed. */
  mayChange?(path: string): boolean;
  /** Stores a changed file and the new ones that are split from it, all or none. Without this, nothing is written. */
  write?(changed: SourceFile, added: readonly SourceFile[]): void;
}

export interface FixedFile {
  /** Undefined for a new file. */
  before: SourceFile | undefined;
  after: SourceFile;
}

export interface FixResult {
  /** How many fixes were made. */
  applied: number;
  files: FixedFile[];
  /** What is left. */
  result: CheckResult;
}

/** One fix can uncover another, as when a scalar is put into its list and then needs quotes. */
const MAX_ROUNDS = 20;

const faultCount = (file: SourceFile): number => readDocuments(file).filter(({ fault }) => fault).length;

/** The file with its changes made, after any new files that they bring. */
function changedFiles(source: SourceFile, changes: readonly FileChange[]): SourceFile[] {
  const edited = {
    ...source,
    text: applyEdits(
      source.text,
      changes.flatMap(({ edits }) => edits),
    ),
  };
  if (faultCount(edited) > faultCount(source)) return [];
  return [
    ...changes.flatMap(({ newFiles }) =>
      newFiles.map(({ name, text }) => ({ ...source, path: join(dirname(source.path), name), text })),
    ),
    edited,
  ];
}

/** A fix that cannot be written, as in a template or behind an alias, is not offered again. */
function withoutVainFixes(result: CheckResult): CheckResult {
  const findings = result.findings.map(({ fix: offered, ...rest }) =>
    offered?.change ? { ...rest, fix: offered } : rest,
  );
  return { ...result, findings };
}

/** Checks, applies the fixes, and checks again, until nothing more changes. */
export async function fixWith(
  registry: Registry,
  { fixRules = [], mayChange, write, ...options }: FixOptions = {},
): Promise<FixResult> {
  if (options.paths?.includes('-')) throw new UsageError('Standard input cannot be fixed. Name the files instead.');
  for (const id of fixRules) {
    const complaint = await registry.rules.complaintAbout(id);
    if (complaint) throw new UsageError(complaint);
  }
  const [cwd, disk] = [resolve(options.cwd ?? '.'), options.files ?? diskFileSystem];
  const isWanted = ({ rule, fix: offered }: Finding): boolean =>
    offered?.change !== undefined && (offered.certain || fixRules.some((id) => matchesRule(id, rule)));
  const fixed = new Map<string, FixedFile>();
  let applied = 0;

  for (let round = 0; ; round++) {
    const unwritten = Object.fromEntries([...fixed].map(([path, { after }]) => [path, encodeSource(after)]));
    const files: FileSystem = write || fixed.size === 0 ? disk : memoryFileSystem(unwritten, cwd, disk);
    const result = await checkWith(registry, { ...options, files, changes: true });
    const appliedBefore = applied;
    const wanted = round < MAX_ROUNDS ? result.findings.filter(isWanted) : [];
    for (const [path, findings] of groupBy(wanted, ({ file }) => resolve(cwd, file))) {
      if (mayChange?.(path) === false) continue;
      const source = decodeSource(path, files.read(path));
      // Findings share their text, which is too long to compare for each of them.
      const isCurrent = memoizeByValue((text: string) => text === source.text);
      const changes = compatibleChanges(
        findings.flatMap(({ fix }) => (fix?.change && isCurrent(fix.change.checkedText) ? [fix.change] : [])),
      );
      const changed = changes.length > 0 ? changedFiles(source, changes) : [];
      const edited = changed.at(-1);
      if (edited) write?.(edited, changed.slice(0, -1));
      for (const after of changed) {
        const { before } = fixed.get(after.path) ?? { before: after.path === path ? source : undefined };
        fixed.set(after.path, { before, after });
      }
      if (changed.length > 0) applied += changes.length;
    }
    if (applied === appliedBefore) return { applied, files: [...fixed.values()], result: withoutVainFixes(result) };
  }
}
