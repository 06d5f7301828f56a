import { posix } from 'node:path';
import type { Problem, Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { type IgnitionConfig, ignitionConfigs, nodesOf, storageOf } from '../../src/model/views/machine-configs.ts';
import { goField } from '../../src/schema/go-shape.ts';
import { withFile } from './examples.ts';
import { cannotRender } from './outcomes.ts';

const cleaned = (path: string): string => posix.normalize(path).replace(/(?<=.)\/$/, '');

function linkAbove(path: string, links: ReadonlySet<unknown>): string | undefined {
  for (let end = path.lastIndexOf('/'); end > 0 && links.size > 0; end = path.lastIndexOf('/', end - 1)) {
    if (links.has(path.slice(0, end))) return path.slice(0, end);
  }
  return undefined;
}

function faultOf(
  path: string,
  { isSpec3 }: IgnitionConfig,
  links: ReadonlySet<unknown>,
): Pick<Problem, 'message' | 'help' | 'effect'> | undefined {
  if (!path) return { message: 'This entry has no path.', effect: cannotRender('path not specified') };
  if (!path.startsWith('/')) return { message: `The path ${quote(path)} is relative.` };
  if (!isSpec3) return undefined;
  if (cleaned(path) !== path) {
    return {
      message: `The path ${quote(path)} is not in its simplest form.`,
      help: `Write ${quote(cleaned(path))}.`,
      effect: cannotRender('path is not fully simplified'),
    };
  }
  const link = linkAbove(path, links);
  if (!link) return undefined;
  return {
    message: `The path ${quote(path)} leads through ${quote(link)}, which this config makes a link.`,
    help: "Write the path through the link's target.",
    effect: cannotRender('path includes link in config'),
  };
}

export const invalidPath: Rule = {
  id: 'machine-config/invalid-path',
  severity: 'error',
  summary: 'The path of a file, directory or link is missing, relative or not in its simplest form.',
  why: 'Ignition takes only absolute paths with no doubled or trailing slash and no dot segment.',
  source: 'coreos/ignition config/v3_5/types/path.go, storage.go',
  effect: cannotRender('path not absolute'),
  help: 'Write the full path, starting with /.',
  examples: { failing: withFile('path: etc/motd'), passing: withFile('path: /etc/motd') },
  check(cluster, report) {
    for (const config of ignitionConfigs(cluster)) {
      const links = new Set(storageOf(config, 'links').map(({ entry }) => entry.path));
      for (const { entry, path } of nodesOf(config)) {
        const written = goField(entry, 'path') ?? '';
        const fault = typeof written === 'string' ? faultOf(written, config, links) : undefined;
        if (fault) report({ at: config.at, path: [...path, 'path'], ...fault });
      }
    }
  },
};
