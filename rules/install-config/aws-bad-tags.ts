import { inPlatform } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const MAX_TAGS = 25;
const MAX_TAGS_ON_S3 = 8;
const ALWAYS_CHECKED: ReleaseRange = { from: '4.18' };
const CHARACTERS = 'letters, digits, spaces and _+,-./:;<=>?@';
const isTagText = (tag: string, longest: number): boolean =>
  Buffer.byteLength(tag) <= longest && /^[\w\p{Z}+,./:;<=>?@-]+$/u.test(tag);
/** The installer's pattern takes any character for the dot. */
const isReservedKey = (key: string): boolean =>
  key.toLowerCase() === 'name' || /^(?:[^/]*\.)?(?:kubernetes|openshift).io\//.test(key);

export const awsBadTags = defineRule(INSTALLER, {
  id: 'install-config/aws-bad-tags',
  summary: 'A user tag is malformed or reserved, or there are too many.',
  why: 'The cluster keeps Name and the kubernetes.io and openshift.io prefixes for its own tags.',
  source: 'openshift/installer pkg/types/aws/validation/platform.go',
  help: 'Rename or remove the tag.',
  examples: () => inPlatform('aws', 'userTags: {Name: demo}', 'userTags: {team: demo}'),
  check: onPlatform('aws', ({ platform }, { release }) => {
    const { userTags, propagateUserTags } = platform.get('aws').fields;
    const { entries } = userTags;
    const isThorough = isIn(release, ALWAYS_CHECKED) || propagateUserTags.isTrue;
    if (entries.length > MAX_TAGS) userTags.refuse(`has ${entries.length} tags, but the limit is ${MAX_TAGS}`);
    else if (entries.length > MAX_TAGS_ON_S3)
      userTags.refuse(`has ${entries.length} tags, of which S3 objects get only ${MAX_TAGS_ON_S3}`, {
        severity: 'note',
      });
    checkEach(entries, (tag) => {
      const key = tag.name;
      if (isReservedKey(key) && (isThorough || /^(?:name$|kubernetes\.io\/cluster\/)/i.test(key)))
        tag.refuse('has a key that is reserved', { part: 'key' });
      else if (isThorough && !isTagText(key, 128))
        tag.refuse(`has a key that is not 1 to 128 of ${CHARACTERS}`, { part: 'key' });
      else if (isThorough) tag.expect((text) => isTagText(text, 256), `be 1 to 256 of ${CHARACTERS}`);
    });
  }),
});
