import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from '../engine/check.ts';
import { withFindings } from '../engine/merge.ts';
import type { CheckOptions } from '../engine/options.ts';
import type { CheckResult, Location } from '../engine/result.ts';
import { displayPath } from '../engine/stored-file.ts';
import { diskFileSystem, memoryFileSystem } from '../input/file-system.ts';
import { INSTALL_CONFIG } from '../input/install-directory.ts';
import type { Extras } from './extras.ts';

/** Advice to use the very command that is running. */
const SELF_EVIDENT = 'bootstrap/extras-need-a-step';

/**
 * Checks the install directory, and nothing else that lies in it. `pending` files are checked as if they had been
 * laid over it. A finding in an unedited extra points at the file that it was copied from.
 */
export async function checkDirectory(
  directory: string,
  extras: Extras,
  pending: Extras,
  options: CheckOptions,
): Promise<CheckResult> {
  const cwd = process.cwd();
  const contents = Object.fromEntries([...pending].map(([name, origin]) => [name, readFileSync(origin)]));
  const files = pending.size > 0 ? memoryFileSystem(contents, directory, diskFileSystem) : diskFileSystem;
  const anchor =
    [INSTALL_CONFIG, 'manifests'].map((name) => join(directory, name)).find((path) => existsSync(path)) ?? directory;
  const result = await check({ ...options, files, paths: [anchor], wholeClusters: true });

  const unedited = [...extras].filter(
    ([name, origin]) =>
      files.typeOf(join(directory, name)) && readFileSync(origin).equals(files.read(join(directory, name))),
  );
  const origins = new Map(
    unedited.map(([name, origin]) => [displayPath(cwd, join(directory, name)), displayPath(cwd, origin)]),
  );
  const traced = <Place extends Location>(place: Place): Place => ({
    ...place,
    file: origins.get(place.file) ?? place.file,
  });
  const findings = result.findings
    .filter(({ rule }) => rule !== SELF_EVIDENT)
    .map((finding) => ({ ...traced(finding), related: finding.related.map(traced) }));
  return withFindings(result, findings);
}
