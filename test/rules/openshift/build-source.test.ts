import { buildConfig } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const source = (fields, strategy = 'type: Docker') => buildConfig(`strategy: {${strategy}}, source: {${fields}}`);

await testRule('openshift/build-source', {
  example: [
    'error openshift/build-source manifest.yaml:4:98 spec.source.contextDir is "../web", but must not lead out of its folder.',
  ],
  invalid: [
    [
      source(''),
      'error openshift/build-source manifest.yaml:4:34 spec.source needs git, binary, dockerfile or images for a Docker build.',
    ],
    [
      source('type: Binary, git: {}'),
      'error openshift/build-source manifest.yaml:4:57 spec.source.git cannot be set for a binary build.',
      'error openshift/build-source manifest.yaml:4:57 spec.source.git.uri is missing.',
    ],
    [
      source('', 'jenkinsPipelineStrategy: {}'),
      'error openshift/build-source manifest.yaml:4:49 spec.source.git is missing, but the pipeline has no jenkinsfile of its own.',
    ],
    [
      source('binary: {asFile: out/app.jar}, sourceSecret: {}'),
      'error openshift/build-source manifest.yaml:4:60 spec.source.binary.asFile is "out/app.jar", but must be the name of a file, with no folder.',
      'error openshift/build-source manifest.yaml:4:74 spec.source.sourceSecret.name is missing.',
    ],
    [
      source(`dockerfile: ${'a'.repeat(60_001)}`),
      'error openshift/build-source manifest.yaml:4:55 spec.source.dockerfile is "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa…", but must be at most 60000 bytes long.',
    ],
    [
      source('images: [{from: {kind: DockerImage, name: a, namespace: b}, pullSecret: {}}]'),
      'error openshift/build-source manifest.yaml:4:52 spec.source.images[0] needs paths or as.',
      'error openshift/build-source manifest.yaml:4:99 spec.source.images[0].from.namespace cannot be set for a DockerImage.',
      'error openshift/build-source manifest.yaml:4:103 spec.source.images[0].pullSecret.name is missing.',
    ],
    [
      source(
        'images: [{from: {kind: ImageStreamTag, name: "a:1"}, paths: [{sourcePath: a, destinationDir: /b}], as: [x, x, ""]}]',
      ),
      'error openshift/build-source manifest.yaml:4:117 spec.source.images[0].paths[0].sourcePath is "a", but must start with "/".',
      'error openshift/build-source manifest.yaml:4:136 spec.source.images[0].paths[0].destinationDir is "/b", but must be a relative path that stays inside its folder.',
      'error openshift/build-source manifest.yaml:4:150 spec.source.images[0].as[1] repeats the value "x" of spec.source.images[0].as[0].',
      'error openshift/build-source manifest.yaml:4:153 spec.source.images[0].as[2] is empty, but each entry names a stage.',
    ],
    [
      source('binary: {}, secrets: [{secret: {}, destinationDir: /etc}]'),
      'error openshift/build-source manifest.yaml:4:66 spec.source.secrets[0].secret.name is missing.',
      'error openshift/build-source manifest.yaml:4:94 spec.source.secrets[0].destinationDir is "/etc", but must be a relative path that stays inside its folder.',
    ],
  ],
  valid: [
    source('type: Binary, contextDir: /a/../..'),
    source('secrets: [{secret: {name: a}, destinationDir: /etc}]', 'sourceStrategy: {from: {name: "a:1"}}'),
  ],
});
