import { withMetadata } from '../../../rules/api/support/examples.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/owner-reference', {
  example: [
    'error api/owner-reference manifest.yaml:3:55 metadata.ownerReferences[0].apiVersion is "apps/", but must be a version, or a group and a version.',
  ],
  invalid: [
    [
      withMetadata('name: demo, ownerReferences: [{apiVersion: v1, kind: Event, name: a, uid: a1}]'),
      'error api/owner-reference manifest.yaml:3:65 metadata.ownerReferences[0].kind is "Event", but an Event cannot be an owner.',
    ],
    [
      withMetadata(
        `name: demo, ownerReferences: [${many(2, (n) => `{apiVersion: v1, kind: Pod, name: p${n}, uid: u${n}, controller: true}`)}]`,
      ),
      'error api/owner-reference manifest.yaml:3:167 metadata.ownerReferences[1].controller is true, but an earlier owner is the controller already.',
    ],
  ],
});
