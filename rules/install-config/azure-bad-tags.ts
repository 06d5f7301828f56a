import { own } from '../../src/core/json.ts';
import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

const MOST_TAGS = 10;
const CLOUDS: Readonly<Record<string, ReleaseRange>> = {
  AzurePublicCloud: {},
  AzureUSGovernmentCloud: { from: '4.22' },
};
const KEY = /^[a-z](?:[\w.-]{0,126}\w)?$/i;
const RESERVED_KEY = /^(?:name$|kubernetes\.io|openshift\.io|microsoft|azure|windows)/i;

export const azureBadTags: Rule = refusal({
  id: 'install-config/azure-bad-tags',
  summary: 'A user tag is malformed, reserved or repeated, or there are too many.',
  why: 'Azure compares keys without regard to letter case, and keeps some prefixes for itself.',
  source: 'openshift/installer pkg/types/azure/validation/platform.go',
  help: 'Rename or remove the tag.',
  platform: 'azure',
  examples: inPlatform('azure', 'userTags: {azure-owner: demo}', 'userTags: {owner: demo}'),
  check({ platform }, { fault, expects }, { release }) {
    const { userTags, cloudName } = platform.azure;
    const { entries } = userTags;
    const releases = own(CLOUDS, cloudName.value);
    if (entries.length > 0 && !(releases && isIn(release, releases)))
      fault(userTags, `is set, but ${quote(cloudName.value)} takes no tags`);
    if (entries.length > MOST_TAGS) fault(userTags, `has ${entries.length} tags, but the limit is ${MOST_TAGS}`);
    const seen = new Set<string>();
    for (const [key, tag] of entries) {
      if (seen.has(key.toLowerCase())) fault(tag, 'repeats a key in another letter case', { part: 'key' });
      else if (RESERVED_KEY.test(key)) fault(tag, 'has a key that is reserved', { part: 'key' });
      else if (!KEY.test(key))
        fault(
          tag,
          'has a key that is not up to 128 letters, digits and _.- with a letter first and no dot or hyphen last',
          { part: 'key' },
        );
      else
        expects(tag, /^[\w+,./:;<=>?@-]{1,256}$/.test(tag.value), 'be 1 to 256 of letters, digits and _+,-./:;<=>?@');
      seen.add(key.toLowerCase());
    }
  },
});
