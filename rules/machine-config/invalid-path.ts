import { checkEach, defineRule, type Field, quote } from '../../src/rule-api/index.ts';
import { onValidation } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { nodesOf, storageOf } from './support/entries.ts';
import { withFile } from './support/examples.ts';
import { checkCleanPath, checkPath } from './support/formats.ts';

function linkAbove(path: string, links: ReadonlySet<unknown>): string | undefined {
  for (let end = path.lastIndexOf('/'); end > 0 && links.size > 0; end = path.lastIndexOf('/', end - 1)) {
    if (links.has(path.slice(0, end))) return path.slice(0, end);
  }
  return undefined;
}

function checkSpec3Path(field: Field, links: ReadonlySet<unknown>): void {
  const path = field.text;
  const link = checkCleanPath(field) && linkAbove(path, links);
  if (link)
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
  check: onValidation((root, { spec }) => {
    const links = new Set(storageOf(root, 'links').map((link) => link.get('path').ifSet?.value));
    checkEach(nodesOf(root), (node) =>
      spec === undefined ? checkPath(node.get('path')) : checkSpec3Path(node.get('path'), links),
    );
  }),
});
