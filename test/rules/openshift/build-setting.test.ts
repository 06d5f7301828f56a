import { dockerBuild } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('openshift/build-setting', {
  example: [
    'error openshift/build-setting manifest.yaml:4:112 spec.output.to.name is "app", but must be the name of an image stream and a tag, such as app:latest.',
  ],
  invalid: [
    [
      dockerBuild('output: {to: {kind: ImageStreamImage, name: a}, pushSecret: {}}'),
      'error openshift/build-setting manifest.yaml:4:90 spec.output.to.kind is "ImageStreamImage", but must be "DockerImage" or "ImageStreamTag".',
      'error openshift/build-setting manifest.yaml:4:118 spec.output.pushSecret.name is missing.',
    ],
    [
      dockerBuild('output: {imageLabels: [{name: a b}, {name: c}, {name: c}]}'),
      'error openshift/build-setting manifest.yaml:4:100 spec.output.imageLabels[0].name is "a b", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
      'error openshift/build-setting manifest.yaml:4:124 spec.output.imageLabels[2].name repeats the value "c" of spec.output.imageLabels[1].name.',
    ],
    [
      dockerBuild('postCommit: {script: a, command: [b]}'),
      'error openshift/build-setting manifest.yaml:4:94 spec.postCommit.command cannot be set together with script.',
    ],
    [
      dockerBuild('nodeSelector: {role: a b}'),
      'error openshift/build-setting manifest.yaml:4:91 spec.nodeSelector.role is "a b", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
    ],
    [
      dockerBuild('completionDeadlineSeconds: 0, runPolicy: serial, failedBuildsHistoryLimit: -1'),
      'error openshift/build-setting manifest.yaml:4:97 spec.completionDeadlineSeconds is 0, but must be greater than 0.',
      'error openshift/build-setting manifest.yaml:4:111 spec.runPolicy is "serial", but must be "Serial", "SerialLatestOnly" or "Parallel".',
      'error openshift/build-setting manifest.yaml:4:145 spec.failedBuildsHistoryLimit is -1, but must not be negative.',
    ],
  ],
  valid: [dockerBuild('output: {to: {name: app}}, nodeSelector: null, postCommit: {}')],
});
