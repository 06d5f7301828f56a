import { allOf, longest } from '../../src/rule-api/formats.ts';
import { defineRule, type Field } from '../../src/rule-api/index.ts';
import { contrast, namespaced } from './support/examples.ts';
import { mustText, needOneOf, onObject } from './support/fields.ts';
import { IMAGE_KINDS, PULL_SPEC, REPOSITORY, STREAM_NAME } from './support/images.ts';
import { ADMISSION, serverOf } from './support/presets.ts';

function checkTag(tag: Field): void {
  const [from, scheduled] = [tag.get('from'), tag.get('importPolicy.scheduled')];
  tag.get('referencePolicy.type').mustBeOneOf(['Source', 'Local']);
  tag.get('importPolicy.importMode').mustBeOneOf(['Legacy', 'PreserveOriginal']);
  if (!from.exists) return;
  const kind = from.get('kind');
  needOneOf(kind, IMAGE_KINDS);
  from.get('name').need();
  if (kind.text === 'DockerImage') mustText(from.get('name'), PULL_SPEC);
  else if (IMAGE_KINDS.includes(kind.text) && scheduled.isTrue)
    scheduled.refuseValue('only a DockerImage can be imported');
}

export const imageStream = defineRule(ADMISSION, {
  id: 'openshift/image-stream',
  summary: 'An ImageStream has a name, repository or tag that is refused.',
  why: 'Its name becomes that of a repository, and each tag has to say what kind of thing it points to.',
  source: serverOf('image'),
  help: 'Correct the field.',
  examples: () =>
    contrast(
      (kind) =>
        namespaced('image', 'ImageStream', `tags: [{name: stable, from: {kind: ${kind}, name: example.com/app}}]`),
      'Docker',
      'DockerImage',
    ),
  check: [
    onObject('ImageStream.image.openshift.io', (object, _, { namespace = '' }) => {
      mustText(object.get('metadata.name'), allOf(STREAM_NAME, longest(254 - namespace.length)));
      mustText(object.get('spec.dockerImageRepository'), REPOSITORY);
      // The server keeps the tags in a map, so the last of a name wins.
      for (const tag of new Map(object.get('spec.tags').items.map((one) => [one.get('name').value, one])).values())
        checkTag(tag);
    }),
    onObject('ImageStreamTag.image.openshift.io', (object) => checkTag(object.get('tag'))),
    onObject('ImageTag.image.openshift.io', (object) => checkTag(object.get('spec'))),
  ],
});
