import { checkEach, defineRule, pluck, relatedTo } from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import { onSpec3 } from './support/checks.ts';
import { cannotRender, NOT_VALID } from './support/effects.ts';
import { storageOf } from './support/entries.ts';
import { withStorage } from './support/examples.ts';
import { cleaned } from './support/formats.ts';

export const invalidLink = defineRule({
  id: 'machine-config/invalid-link',
  severity: 'error',
  summary: 'A link has no target, or is a hard link to a directory.',
  why: 'From spec 3.3 a link needs its target. From 4.13 the operator translates every config to such a spec, and validates it again.',
  source: 'coreos/ignition config/v3_5/types/storage.go',
  effect: cannotRender(NOT_VALID),
  help: 'Set target to the path of a file.',
  examples: () => ({
    failing: withStorage('links', 'path: /etc/localtime'),
    passing: withStorage('links', 'path: /etc/localtime, target: /usr/share/zoneinfo/UTC'),
  }),
  check: onSpec3((root, spec, { carrier, release }) => {
    const needsTarget = spec >= 3 || (carrier === 'machine-config' && isIn(release, { from: '4.13' }));
    const directories = new Map(pluck(storageOf(root, 'directories'), 'path').map((path) => [path.ifSet?.text, path]));
    checkEach(storageOf(root, 'links'), (link) => {
      const target = link.get('target');
      if (needsTarget) target.need();
      if (!link.get('hard').isTrue || !target.isSet) return;
      // Ignition resolves a relative target against the link itself, not its directory.
      const path = cleaned(target.text.startsWith('/') ? target.text : `${link.get('path').text}/${target.text}`);
      const directory = directories.get(path);
      if (directory)
        target.refuseValue('a hard link cannot lead to a directory', relatedTo(directory, 'The directory.'));
    });
  }),
});
