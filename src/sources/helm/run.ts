import { basename, join } from 'node:path';
import { assumedTarget } from '../../model/target.ts';
import type { Outcome } from '../render/program.ts';
import { runStaged } from '../render/stage.ts';
import type { LoadContext } from '../source.ts';
import { apiVersionsOf } from './capabilities.ts';
import { VALUES_FILE } from './chart-files.ts';
import type { ChartCopy } from './copy.ts';
import type { Installation } from './installation.ts';

/** Helm refuses a larger file, so `.helmignore` must be leaving it out. */
const LARGEST_FILE = 5 * 2 ** 20;

/** Anything else could pass for a flag. */
const nameOr = (fallback: string, name = ''): string => (/^[a-z0-9][a-z0-9.-]*$/.test(name) ? name : fallback);

/** To helm, these would start a value or another name, and so could make --set-file read any file. */
const asOneName = (name: string): string =>
  name.replace(/\\.|[\\,=]/gs, (found) => (found.length > 1 ? found : `\\${found}`));

export function runHelm(
  helm: string,
  root: string,
  copy: ChartCopy,
  context: LoadContext,
  installation?: Installation,
): Promise<Outcome> {
  const release = (context.target ?? assumedTarget(root, context.surroundings)).release;
  const configured = installation ? [] : context.helmValues(root);
  const values = configured.map((path, index): [string, string] => [`values-${index}.yaml`, path]);
  const given = (installation?.values ?? []).map((layer, index) => ({ ...layer, file: `given-${index}` }));
  function* copies(): Iterable<[string, string | Uint8Array]> {
    for (const [name, path] of values) yield [name, context.files.read(path)];
    for (const { file, text } of given) yield [file, text];
    for (const [name, path] of copy.files) {
      if (name === VALUES_FILE && installation?.replacesDefaults) continue;
      // A schema may refer to others by URL, which helm would fetch.
      if (basename(name) === 'values.schema.json') continue;
      const content = copy.rewritten.get(name) ?? context.files.read(path);
      if (content.length <= LARGEST_FILE) yield [join('chart', name), content];
    }
  }
  const hasArchive = [...copy.files.keys()].some((name) => /(?:^|\/)charts\/[^/]+\.tgz$/.test(name));
  const args = [
    ...['template', nameOr('release', installation?.name), './chart', '--skip-tests'],
    ...['--namespace', nameOr('default', installation?.namespace)],
    ...['--kube-version', `${release.kubernetes.id}.0`, '--api-versions', apiVersionsOf(release).join(',')],
    ...values.flatMap(([name]) => ['--values', name]),
    ...given.map(({ set, text, file }) =>
      set ? `--${set.flag}=${asOneName(set.name)}=${set.flag === 'set-file' ? file : text}` : `--values=${file}`,
    ),
    ...(hasArchive ? ['--skip-schema-validation'] : []),
  ];
  return runStaged(helm, args, { files: copies() });
}
