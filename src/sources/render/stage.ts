// A program never sees the user's tree, only a temporary copy of the files that were vetted. That way it writes
// nothing there, reads nothing else, and sees an editor's unsaved text.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode, reasonOf } from '../../core/errors.ts';
import { cleaningUp, newTemporaryFolder, removeFolder } from '../../core/temporary-folders.ts';
import { inTurn, type Outcome, runProgram } from './program.ts';

/** Paths are relative to the temporary folder. */
export interface Stage {
  files: Iterable<readonly [path: string, content: string | Uint8Array]>;
  links?: Iterable<readonly [path: string, folder: string]>;
}

function write(top: string, { files, links = [] }: Stage): void {
  const placeFor = (path: string): string => {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    return join(top, path);
  };
  for (const [path, content] of files) writeFileSync(placeFor(path), content);
  for (const [path, folder] of links) {
    try {
      symlinkSync(join(top, folder), placeFor(path), 'junction');
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
    }
  }
}

export function runStaged(program: string, args: readonly string[], stage: Stage): Promise<Outcome> {
  const run = async (): Promise<Outcome> => {
    let top: string | undefined;
    try {
      top = newTemporaryFolder();
      write(top, stage);
      return await runProgram(program, args, top);
    } catch (error) {
      return { type: 'stopped', reason: `could not be given a copy of the files (${reasonOf(error)})` };
    } finally {
      if (top) removeFolder(top);
    }
  };
  return cleaningUp(() => inTurn(run));
}
