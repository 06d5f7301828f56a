import { inPlatform } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, quote } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';
import { isIn, own, type ReleaseRange } from '../../src/rule-api/values.ts';

const MAX_TAGS = 10;
const CLOUDS: Readonly<Record<string, ReleaseRange>> = {
  AzurePublicCloud: {},
  AzureUSGovernmentCloud: { from: '4.22' },
};
const KEY = /^[a-z](?:[\w.-]{0,126}\w)?$/i;
const RESERVED_KEY = /^(?:name$|kubernetes\.io|openshift\.io|microsoft|azure|windows)/i;

export const azureBadTags = defineRule(INSTALLER, {
  id: 'install-config/azure-bad-tags',
  summary: 'A user tag is malformed, reserved or repeated, or there are too many.',
  why: 'Azure compares keys without regard to letter case, and keeps some prefixes for itself.',
  source: 'openshift/installer pkg/types/azure/validation/platform.go',
  help: 'Rename or remove the tag.',
  examples: () => inPlatform('azure', 'userTags: {azure-owner: demo}', 'userTags: {owner: demo}'),
  check: onPlatform('azure', ({ platform }, { release }) => {
    const { userTags, cloudName } = platform.get('azure').fields;
    const { entries } = userTags;
    const releases = own(CLOUDS, cloudName.text);
    if (entries.length > 0 && !(releases && isIn(release, releases)))
      userTags.refuse(`is set, but ${quote(cloudName.text)} takes no tags`);
    if (entries.length > MAX_TAGS) userTags.refuse(`has ${entries.length} tags, but the limit is ${MAX_TAGS}`);
    const seen = new Set<string>();
    checkEach(entries, (tag) => {
      const key = tag.name;
      if (seen.has(key.toLowerCase())) tag.refuse('repeats a key in another letter case', { part: 'key' });
      else if (RESERVED_KEY.test(key)) tag.refuse('has a key that is reserved', { part: 'key' });
      else if (!KEY.test(key))
        tag.refuse(
          'has a key that is not up to 128 letters, digits and _.- with a letter first and no dot or hyphen last',
          { part: 'key' },
        );
      else
        tag.expect(
          (text) => /^[\w+,./:;<=>?@-]{1,256}$/.test(text),
          'be 1 to 256 of letters, digits and _+,-./:;<=>?@',
        );
      seen.add(key.toLowerCase());
    });
  }),
});
