import { namespaced } from '../../../rules/openshift/support/examples.ts';
import { manifest } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const stream = (spec, name) => namespaced('image', 'ImageStream', spec, name);
const tagFrom = (name) => stream(`tags: [{name: a, from: {kind: DockerImage, name: "${name}"}}]`);

await testRule('openshift/image-stream', {
  example: [
    'error openshift/image-stream manifest.yaml:4:43 spec.tags[0].from.kind is "Docker", but must be "DockerImage", "ImageStreamImage" or "ImageStreamTag".',
  ],
  invalid: [
    [
      stream('', 'my--app'),
      'error openshift/image-stream manifest.yaml:3:18 metadata.name is "my--app", but must have only lower-case letters and digits, with a single ".", "_" or "-" between them.',
    ],
    [
      stream('dockerImageRepository: "example.com/app:1"'),
      'error openshift/image-stream manifest.yaml:4:31 spec.dockerImageRepository is "example.com/app:1", but must have no tag or digest.',
    ],
    [tagFrom(''), 'error openshift/image-stream manifest.yaml:4:57 spec.tags[0].from.name is empty.'],
    [
      tagFrom('https://example.com/app'),
      'error openshift/image-stream manifest.yaml:4:57 spec.tags[0].from.name is "https://example.com/<hidden>", but must be an image name such as registry.example.com/team/app:1, with no scheme and its path in lower case.',
    ],
    [
      tagFrom('example.com/App'),
      'error openshift/image-stream manifest.yaml:4:57 spec.tags[0].from.name is "example.com/App", but must be an image name such as registry.example.com/team/app:1, with no scheme and its path in lower case.',
    ],
    [
      tagFrom('example.com/app@sha256:abc'),
      'error openshift/image-stream manifest.yaml:4:57 spec.tags[0].from.name is "example.com/app@sha256:abc", but must have a whole digest after the "@".',
    ],
    [
      stream('tags: [{name: a, referencePolicy: {type: local}, importPolicy: {importMode: All}}]'),
      'error openshift/image-stream manifest.yaml:4:49 spec.tags[0].referencePolicy.type is "local", but must be "Source" or "Local".',
      'error openshift/image-stream manifest.yaml:4:84 spec.tags[0].importPolicy.importMode is "All", but must be "Legacy" or "PreserveOriginal".',
    ],
    [
      manifest(
        'image.openshift.io/v1',
        'ImageStreamTag',
        'tag: {from: {kind: ImageStreamTag, name: b}, importPolicy: {scheduled: true}}',
        '"app:a"',
      ),
      'error openshift/image-stream manifest.yaml:4:72 tag.importPolicy.scheduled is true, but only a DockerImage can be imported.',
    ],
  ],
  valid: [
    tagFrom(`Example.com:5000/team/my--app:V1.0@sha256:${'a'.repeat(64)}`),
    stream('dockerImageRepository: "example.com:5000/app"'),
    stream('tags: [{name: a, from: {}}, {name: a}]'),
  ],
});
