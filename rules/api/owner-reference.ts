import { isDeepStrictEqual } from 'node:util';
import { API_SERVER } from '../../src/rule-api/effects.ts';
import { matching } from '../../src/rule-api/formats.ts';
import { defineRule, onMetadata } from '../../src/rule-api/index.ts';
import { contrast, withMetadata } from './support/examples.ts';

const GROUP_VERSION = matching(/^(?:[^/]*\/)?[^/]+$/, 'be a version, or a group and a version');

export const ownerReference = defineRule(API_SERVER, {
  id: 'api/owner-reference',
  summary: 'An owner reference names something that cannot own the object.',
  why: 'An owner needs a version, cannot be an Event, and only one owner can be the controller.',
  source: 'kubernetes/apimachinery pkg/api/validation/objectmeta.go',
  help: 'Correct the reference, or leave it for the controller to add.',
  examples: () =>
    contrast(
      (version) =>
        withMetadata(`name: demo, ownerReferences: [{apiVersion: ${version}, kind: Deployment, name: web, uid: a1}]`),
      'apps/',
      'apps/v1',
    ),
  check: onMetadata('own', (metadata) => {
    const owners = metadata.get('ownerReferences').items;
    for (const owner of owners) {
      owner.get('apiVersion').must(GROUP_VERSION);
      if (owner.value?.apiVersion === 'v1' && owner.value.kind === 'Event')
        owner.get('kind').refuseValue('an Event cannot be an owner');
    }
    // The server drops exact copies first.
    const controllers = owners.filter(({ value }) => value?.controller);
    const other = controllers.find(({ value }) => !isDeepStrictEqual(value, controllers[0]?.value));
    other?.get('controller').refuseValue('an earlier owner is the controller already');
  }),
});
