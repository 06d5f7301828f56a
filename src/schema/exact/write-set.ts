import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { reasonOf, UsageError } from '../../core/errors.ts';
import { folderNameOf, INDEX_FILE, partFile, type SetContent, type SetIndex } from './format.ts';

/** What a command did, or found, for one set. */
export interface SetSummary extends Pick<SetIndex, 'target' | 'origin'> {
  folder: string;
  kinds: number;
}

export const summaryOf = ({ target, origin, kinds }: SetIndex, folder: string): SetSummary => ({
  target,
  origin,
  folder,
  kinds: Object.keys(kinds).length,
});

function replaceFile(path: string, text: string): void {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    writeFileSync(draft, text);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/**
 * Writes a set into a folder of its own under `parent`. Parts are named by their content, and the index that names
 * them is renamed into place last. So a reader sees the old set or the new one, whole, and writers need no lock.
 */
export function writeSet({ index, parts }: SetContent, parent: string): SetSummary {
  const folder = join(parent, folderNameOf(index));
  try {
    mkdirSync(join(folder, 'parts'), { recursive: true });
    for (const [checksum, text] of parts) replaceFile(join(folder, partFile(checksum)), text);
    replaceFile(join(folder, INDEX_FILE), JSON.stringify(index));
  } catch (error) {
    throw new UsageError(`Cannot write the schemas to ${folder}: ${reasonOf(error)}.`);
  }
  return summaryOf(index, folder);
}
