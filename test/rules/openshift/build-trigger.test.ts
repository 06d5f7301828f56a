import { buildConfig, dockerBuild } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const WATCH = '{type: ImageChange, imageChange: {from: {kind: ImageStreamTag, name: "base:1"}}}';

await testRule('openshift/build-trigger', {
  example: [
    'error openshift/build-trigger manifest.yaml:4:96 spec.triggers[0].github needs secret or secretReference.',
  ],
  invalid: [
    [
      dockerBuild('triggers: [{type: Github}]'),
      'warning openshift/build-trigger manifest.yaml:4:88 spec.triggers[0].type is "Github", but the types are GitHub, GitLab, Bitbucket, Generic, ImageChange and ConfigChange.',
    ],
    [
      dockerBuild('triggers: [{type: GitLab, gitlab: {secretReference: {}, allowEnv: true}}]'),
      'error openshift/build-trigger manifest.yaml:4:105 spec.triggers[0].gitlab.secretReference.name is missing.',
      'error openshift/build-trigger manifest.yaml:4:136 spec.triggers[0].gitlab.allowEnv is true, but only a generic webhook can set variables.',
    ],
    [
      dockerBuild('triggers: [{type: ImageChange, imageChange: {from: {kind: DockerImage, name: a}}}]'),
      'error openshift/build-trigger manifest.yaml:4:128 spec.triggers[0].imageChange.from.kind is "DockerImage", but must be "ImageStreamTag".',
    ],
    [
      buildConfig(`strategy: {sourceStrategy: {from: {name: "base:1"}}}, triggers: [{type: ImageChange}, ${WATCH}]`),
      'error openshift/build-trigger manifest.yaml:4:94 spec.triggers[1] watches the same tag as spec.triggers[0].',
    ],
  ],
  valid: [
    dockerBuild(`triggers: [{type: ImageChange}, {type: ImageChange}, ${WATCH}, {type: ConfigChange}]`),
    dockerBuild('triggers: [{type: generic, generic: {secret: text, allowEnv: true}}]'),
  ],
});
