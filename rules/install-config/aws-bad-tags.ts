import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

const MOST_TAGS = 25;
const MOST_TAGS_ON_S3 = 8;
const ALWAYS_CHECKED: ReleaseRange = { from: '4.18' };
const CHARACTERS = 'letters, digits, spaces and _+,-./:;<=>?@';
const isTagText = (tag: string, longest: number): boolean =>
  Buffer.byteLength(tag) <= longest && /^[\w\p{Z}+,./:;<=>?@-]+$/u.test(tag);
/** The installer's pattern takes any character for the dot. */
const isReservedKey = (key: string): boolean =>
  key.toLowerCase() === 'name' || /^(?:[^/]*\.)?(?:kubernetes|openshift).io\//.test(key);

export const awsBadTags: Rule = refusal({
  id: 'install-config/aws-bad-tags',
  summary: 'A user tag is malformed or reserved, or there are too many.',
  why: 'The cluster keeps Name and the kubernetes.io and openshift.io prefixes for its own tags.',
  source: 'openshift/installer pkg/types/aws/validation/platform.go',
  help: 'Rename or remove the tag.',
  platform: 'aws',
  examples: inPlatform('aws', 'userTags: {Name: demo}', 'userTags: {team: demo}'),
  check({ platform }, { fault, expects }, { release }) {
    const { userTags, propagateUserTags } = platform.aws;
    const { entries } = userTags;
    const isThorough = isIn(release, ALWAYS_CHECKED) || propagateUserTags.value;
    if (entries.length > MOST_TAGS) fault(userTags, `has ${entries.length} tags, but the limit is ${MOST_TAGS}`);
    else if (entries.length > MOST_TAGS_ON_S3)
      fault(userTags, `has ${entries.length} tags, of which S3 objects get only ${MOST_TAGS_ON_S3}`, {
        severity: 'note',
      });
    for (const [key, tag] of entries) {
      if (isReservedKey(key) && (isThorough || /^(?:name$|kubernetes\.io\/cluster\/)/i.test(key)))
        fault(tag, 'has a key that is reserved', { part: 'key' });
      else if (isThorough && !isTagText(key, 128))
        fault(tag, `has a key that is not 1 to 128 of ${CHARACTERS}`, { part: 'key' });
      else if (isThorough) expects(tag, isTagText(tag.value, 256), `be 1 to 256 of ${CHARACTERS}`);
    }
  },
});
