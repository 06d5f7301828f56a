// What the `schemas` commands do and print.
import { type PullOptions, pullSchemas } from '../schema/exact/pull.ts';
import { titleOfTarget } from '../schema/exact/targets.ts';
import type { SetSummary } from '../schema/exact/write-set.ts';
import { counted } from '../support/wording.ts';
import { tell } from './messages.ts';

const PROGRESS_LINES = 4;

const describe = ({ target, kinds, folder }: SetSummary): string =>
  `${titleOfTarget(target)}: ${counted(kinds, 'kind')} in ${folder}`;

/** A terminal gets one line that counts up; a log gets a few. */
function showProgress(done: number, total: number): void {
  const text = `Fetched ${done} of ${counted(total, 'file')}.`;
  if (process.stderr.isTTY) process.stderr.write(`\x1b[K${done < total ? `${text}\r` : ''}`);
  else if (done === total || done % Math.ceil(total / PROGRESS_LINES) === 0) tell(text);
}

export async function pull(options: PullOptions): Promise<void> {
  const result = await pullSchemas({ ...options, onProgress: showProgress });
  tell(`${result.upToDate ? 'Already have' : 'Pulled'} ${describe(result)}.`);
}
