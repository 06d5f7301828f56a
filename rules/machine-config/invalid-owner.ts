import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { onSpec3 } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { nodesOf } from './support/entries.ts';
import { withFile } from './support/examples.ts';

export const invalidOwner = defineRule({
  id: 'machine-config/invalid-owner',
  severity: 'error',
  summary: 'The user or group of a file, directory or link has both an id and a name.',
  why: 'Ignition takes only one of the two, even where they agree.',
  source: 'coreos/ignition config/v3_5/types/node.go',
  effect: cannotRender('cannot set both id and name'),
  help: 'Remove one of the two.',
  examples: () => ({
    failing: withFile('path: /etc/motd, user: {id: 0, name: root}'),
    passing: withFile('path: /etc/motd, user: {name: root}'),
  }),
  check: onSpec3((root) =>
    checkEach(
      nodesOf(root).flatMap((node) => [node.get('user'), node.get('group')]),
      (owner) => {
        if (owner.get('id').exists) owner.get('name').forbid('together with id');
      },
    ),
  ),
});
