import {
  atLeastOne,
  type Details,
  defineRule,
  type Field,
  pluck,
  relatedTo,
  repeatsAmong,
} from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { contrast, dockerBuild } from './support/examples.ts';
import { at, needNameIfGiven, onObject } from './support/fields.ts';
import { checkImageReference } from './support/images.ts';
import { ADMISSION, serverOf } from './support/presets.ts';

/** The block of each type. Some types have an older spelling. */
const BLOCKS: Readonly<Record<string, string>> = {
  GitHub: 'github',
  github: 'github',
  GitLab: 'gitlab',
  Bitbucket: 'bitbucket',
  Generic: 'generic',
  generic: 'generic',
  ImageChange: 'imageChange',
  imageChange: 'imageChange',
  ConfigChange: '',
};

const DROPPED: Details = {
  severity: 'warning',
  effect: { outcome: 'silent', consequence: 'the server drops the trigger, so it never starts a build.' },
};

function checkWebhook(hook: Field): void {
  atLeastOne(hook, at(hook, 'secret', 'secretReference'));
  needNameIfGiven(hook.get('secretReference'));
  if (hook.name !== 'generic' && hook.get('allowEnv').isTrue)
    hook.get('allowEnv').refuseValue('only a generic webhook can set variables');
}

function checkImageChanges(triggers: readonly Field[], spec: Field, namespace = ''): void {
  const builder = at(spec.get('strategy'), 'sourceStrategy.from', 'dockerStrategy.from', 'customStrategy.from').find(
    (from) => from.exists && ['', 'ImageStream', 'ImageStreamTag'].includes(from.get('kind').text),
  );
  for (const from of pluck(triggers, 'imageChange.from'))
    if (from.exists) checkImageReference(from, ['ImageStreamTag']);
  const tagOf = (trigger: Field): string | undefined => {
    const from = trigger.get('imageChange.from').ifSet ?? builder;
    return from && `${from.get('namespace').text || namespace}/${from.get('name').text}`;
  };
  for (const [trigger, first] of repeatsAmong(triggers, tagOf))
    trigger.refuse(`watches the same tag as ${first.label}`, relatedTo(first, 'The first one.'));
}

export const buildTrigger = defineRule(ADMISSION, {
  id: 'openshift/build-trigger',
  summary: 'A trigger of a BuildConfig is incomplete or repeated.',
  why: 'A webhook needs a secret, and a tag can be watched once. A trigger of an unknown type is dropped without a word, which is a warning.',
  source: `${serverOf('build')}; pkg/build/apiserver/registry/buildconfig`,
  help: 'Correct or remove the trigger.',
  examples: () =>
    contrast(
      (hook) => dockerBuild(`triggers: [{type: GitHub, github: {${hook}}}]`),
      '',
      'secretReference: {name: hook}',
    ),
  check: onObject('BuildConfig.build.openshift.io', (object, _, { namespace }) => {
    const triggers = object.get('spec.triggers').items;
    const blockOf = (trigger: Field): string | undefined => own(BLOCKS, trigger.get('type').text);
    for (const trigger of triggers) {
      const key = blockOf(trigger);
      if (key === undefined)
        trigger
          .get('type')
          .refuseValue('the types are GitHub, GitLab, Bitbucket, Generic, ImageChange and ConfigChange', DROPPED);
      else if (key && key !== 'imageChange') checkWebhook(trigger.get(key));
    }
    checkImageChanges(
      triggers.filter((trigger) => blockOf(trigger) === 'imageChange'),
      object.get('spec'),
      namespace,
    );
  }),
});
