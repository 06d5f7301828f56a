import { buildConfig } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const strategy = (fields) => buildConfig(`source: {git: {uri: app.git}}, strategy: {${fields}}`);
const docker = (fields) => strategy(`dockerStrategy: {${fields}}`);

await testRule('openshift/build-strategy', {
  example: [
    'error openshift/build-strategy manifest.yaml:4:8 spec.strategy needs sourceStrategy, dockerStrategy, customStrategy or jenkinsPipelineStrategy.',
  ],
  invalid: [
    [
      strategy('type: Docker, customStrategy: {from: {kind: DockerImage, name: a}}'),
      'error openshift/build-strategy manifest.yaml:4:64 spec.strategy.customStrategy cannot be set with the type Docker.',
    ],
    [
      strategy('sourceStrategy: {from: {name: nodejs}}'),
      'error openshift/build-strategy manifest.yaml:4:80 spec.strategy.sourceStrategy.from.name is "nodejs", but must be the name of an image stream and a tag, such as app:latest.',
    ],
    [
      docker('from: {kind: Image, name: a}, pullSecret: {}'),
      'error openshift/build-strategy manifest.yaml:4:80 spec.strategy.dockerStrategy.from.kind is "Image", but must be "DockerImage", "ImageStreamImage" or "ImageStreamTag".',
      'error openshift/build-strategy manifest.yaml:4:97 spec.strategy.dockerStrategy.pullSecret.name is missing.',
    ],
    [
      docker('env: [{name: 1A, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}]'),
      'error openshift/build-strategy manifest.yaml:4:80 spec.strategy.dockerStrategy.env[0].name is "1A", but must have only letters, digits, "_", "-" and ".", and not start with a digit.',
      'error openshift/build-strategy manifest.yaml:4:96 spec.strategy.dockerStrategy.env[0].valueFrom.resourceFieldRef cannot be set in a build.',
    ],
    [
      docker('imageOptimizationPolicy: Skip, dockerfilePath: /Dockerfile'),
      'error openshift/build-strategy manifest.yaml:4:92 spec.strategy.dockerStrategy.imageOptimizationPolicy is "Skip", but must be "None", "SkipLayers" or "SkipLayersAndWarn".',
      'error openshift/build-strategy manifest.yaml:4:114 spec.strategy.dockerStrategy.dockerfilePath is "/Dockerfile", but must be a relative path that stays inside its folder.',
    ],
    [
      docker('volumes: [{name: Keys, source: {}}]'),
      'error openshift/build-strategy manifest.yaml:4:77 spec.strategy.dockerStrategy.volumes[0].mounts is missing.',
      'error openshift/build-strategy manifest.yaml:4:84 spec.strategy.dockerStrategy.volumes[0].name is "Keys", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
      'error openshift/build-strategy manifest.yaml:4:90 spec.strategy.dockerStrategy.volumes[0].source needs secret, configMap or csi.',
    ],
    [
      docker('volumes: [{name: keys, source: {type: ConfigMap, secret: {}}, mounts: [{destinationPath: keys}]}]'),
      'error openshift/build-strategy manifest.yaml:4:105 spec.strategy.dockerStrategy.volumes[0].source.type is "ConfigMap", but must be "Secret".',
      'error openshift/build-strategy manifest.yaml:4:116 spec.strategy.dockerStrategy.volumes[0].source.secret.secretName is missing.',
      'error openshift/build-strategy manifest.yaml:4:156 spec.strategy.dockerStrategy.volumes[0].mounts[0].destinationPath is "keys", but must start with "/".',
    ],
    [
      strategy(`jenkinsPipelineStrategy: {jenkinsfilePath: a, jenkinsfile: ${'a'.repeat(100_001)}}`),
      'error openshift/build-strategy manifest.yaml:4:93 spec.strategy.jenkinsPipelineStrategy.jenkinsfilePath cannot be set together with jenkinsfile.',
      'error openshift/build-strategy manifest.yaml:4:109 spec.strategy.jenkinsPipelineStrategy.jenkinsfile is "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa…", but must be at most 100000 bytes long.',
    ],
  ],
  valid: [
    strategy('type: Custom, sourceStrategy: {from: {kind: ImageStream, name: nodejs}}'),
    docker(
      'volumes: [{name: keys, source: {type: Secret, secret: {secretName: a}}, mounts: [{destinationPath: /keys}]}]',
    ),
  ],
});
