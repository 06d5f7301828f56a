import { basename, join } from 'node:path';
import { DEFAULT_RELEASE } from '../../core/releases.ts';
import type { Outcome } from '../render/program.ts';
import { runStaged } from '../render/stage.ts';
import type { LoadContext } from '../source.ts';
import { apiVersionsOf } from './capabilities.ts';
import type { ChartCopy } from './copy.ts';

/** Helm refuses a larger file, so `.helmignore` must be leaving it out. */
const LARGEST_FILE = 5 * 2 ** 20;

export function runHelm(helm: string, root: string, copy: ChartCopy, context: LoadContext): Promise<Outcome> {
  const release = context.target?.release ?? DEFAULT_RELEASE;
  const values = context.helmValues(root).map((path, index): [string, string] => [`values-${index}.yaml`, path]);
  function* copies(): Iterable<[string, string | Uint8Array]> {
    for (const [name, path] of values) yield [name, context.files.read(path)];
    for (const [name, path] of copy.files) {
      // A schema may refer to others by URL, which helm would fetch.
      if (basename(name) === 'values.schema.json') continue;
      const content = copy.rewritten.get(name) ?? context.files.read(path);
      if (content.length <= LARGEST_FILE) yield [join('chart', name), content];
    }
  }
  const hasArchive = [...copy.files.keys()].some((name) => /(?:^|\/)charts\/[^/]+\.tgz$/.test(name));
  const args = [
    ...['template', 'release', './chart', '--namespace', 'default', '--skip-tests'],
    ...['--kube-version', `${release.kubernetes.id}.0`, '--api-versions', apiVersionsOf(release).join(',')],
    ...values.flatMap(([name]) => ['--values', name]),
    ...(hasArchive ? ['--skip-schema-validation'] : []),
  ];
  return runStaged(helm, args, { files: copies() });
}
