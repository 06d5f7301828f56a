import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { allOf, DESCENDING_PATH, longest, NOT_BLANK, TRIMMED } from '../../src/rule-api/formats.ts';
import { defineRule, type FieldOf, type Format, on } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

const APP_ARMOR_NAME = allOf(NOT_BLANK, TRIMMED, longest(4095));

function checkProfile(profile: FieldOf<'core.SeccompProfile'>, format: Format<string>): void {
  const [type, name] = [profile.value?.type, profile.get('localhostProfile')];
  if (name.value === undefined) {
    if (type === 'Localhost') name.need('the type Localhost needs it');
  } else if (type === 'Localhost') name.must(format);
  else if (type === 'RuntimeDefault' || type === 'Unconfined') name.refuse(`cannot be set with the type ${type}`);
}

export const securityProfile = defineRule(API_SERVER, {
  id: 'api/security-profile',
  summary: 'A seccomp or AppArmor profile has a type that does not go with its localhostProfile.',
  why: 'The type Localhost needs the name of a profile on the node, and the other types take none.',
  source: validationOf('core'),
  help: 'Give localhostProfile with the type Localhost, and only then.',
  examples: () =>
    contrast(
      (profile) => pod(`securityContext: {seccompProfile: {${profile}}}`),
      'type: Localhost',
      'type: Localhost, localhostProfile: audit.json',
    ),
  check: [
    on('core.SeccompProfile', (profile) => checkProfile(profile, DESCENDING_PATH)),
    on('core.AppArmorProfile', (profile) => checkProfile(profile, APP_ARMOR_NAME)),
  ],
});
