import { posix } from 'node:path';
import { defineRule, type Field, quote } from '../../src/rule-api/index.ts';
import { inAnyLetterCase, isSpec3, nodesOf, storageOf } from '../../src/rule-api/views.ts';
import { onIgnition } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { withFile } from './support/examples.ts';

const cleaned = (path: string): string => posix.normalize(path).replace(/(?<=.)\/$/, '');

function linkAbove(path: string, links: ReadonlySet<unknown>): string | undefined {
  for (let end = path.lastIndexOf('/'); end > 0 && links.size > 0; end = path.lastIndexOf('/', end - 1)) {
    if (links.has(path.slice(0, end))) return path.slice(0, end);
  }
  return undefined;
}

function checkSpec3Path(field: Field, path: string, links: ReadonlySet<unknown>): void {
  const link = linkAbove(path, links);
  if (cleaned(path) !== path)
    field.report(`The path ${quote(path)} is not in its simplest form.`, {
      help: `Write ${quote(cleaned(path))}.`,
      effect: cannotRender('path is not fully simplified'),
    });
  else if (link)
    field.report(`The path ${quote(path)} leads through ${quote(link)}, which this config makes a link.`, {
      help: "Write the path through the link's target.",
      effect: cannotRender('path includes link in config'),
    });
}

export const invalidPath = defineRule({
  id: 'machine-config/invalid-path',
  severity: 'error',
  summary: 'The path of a file, directory or link is missing, relative or not in its simplest form.',
  why: 'Ignition takes only absolute paths with no doubled or trailing slash and no dot segment.',
  source: 'coreos/ignition config/v3_5/types/path.go, storage.go',
  effect: cannotRender('path not absolute'),
  help: 'Write the full path, starting with /.',
  examples: () => ({ failing: withFile('path: etc/motd'), passing: withFile('path: /etc/motd') }),
  check: onIgnition((config) => {
    const links = new Set(storageOf(config, 'links').map((link) => link.get('path').value));
    for (const node of nodesOf(config)) {
      const [field, path] = [node.get('path'), inAnyLetterCase(node, 'path')?.value ?? ''];
      if (typeof path !== 'string') continue;
      if (!path) field.report('This entry has no path.', { effect: cannotRender('path not specified') });
      else if (!path.startsWith('/')) field.report(`The path ${quote(path)} is relative.`);
      else if (isSpec3(config)) checkSpec3Path(field, path, links);
    }
  }),
});
