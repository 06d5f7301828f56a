import { atLeastOne, defineRule, exactlyOne } from '../../src/rule-api/index.ts';
import { contrast, namespaced } from './support/examples.ts';
import { at, onObject } from './support/fields.ts';
import { ADMISSION, pluginOf } from './support/presets.ts';

const LISTS: Readonly<Record<string, readonly string[]>> = {
  userrestriction: ['users', 'groups', 'labels'],
  grouprestriction: ['groups', 'labels'],
  serviceaccountrestriction: ['serviceaccounts', 'namespaces'],
};

export const bindingRestriction = defineRule(ADMISSION, {
  id: 'openshift/binding-restriction',
  summary: 'A RoleBindingRestriction does not have exactly one restriction, or that one lists nobody.',
  why: 'Each object restricts users, groups or service accounts, and has to allow at least one.',
  source: pluginOf('rolebindingrestriction'),
  help: 'Write one object for each restriction, and list who is allowed.',
  examples: () =>
    contrast(
      (groups) => namespaced('authorization', 'RoleBindingRestriction', `grouprestriction: {groups: [${groups}]}`),
      '',
      'admins',
    ),
  check: onObject('RoleBindingRestriction.authorization.openshift.io', (object) => {
    const spec = object.get('spec');
    exactlyOne(spec, at(spec, ...Object.keys(LISTS)));
    for (const [key, lists] of Object.entries(LISTS))
      if (spec.get(key).exists) atLeastOne(spec.get(key), at(spec.get(key), ...lists));
  }),
});
