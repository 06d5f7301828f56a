import { NOT_NEGATIVE, QUALIFIED_NAME } from '../../src/rule-api/formats.ts';
import { atMostOne, defineRule, pluck, unique } from '../../src/rule-api/index.ts';
import { onBuild } from './support/builds.ts';
import { contrast, dockerBuild } from './support/examples.ts';
import { at, mustBeLabels, mustNumber, needNameIfGiven, needText, positive } from './support/fields.ts';
import { checkImageReference } from './support/images.ts';
import { ADMISSION, serverOf } from './support/presets.ts';

export const buildSetting = defineRule(ADMISSION, {
  id: 'openshift/build-setting',
  summary: "A build's output, hook or limits are refused.",
  why: 'A build pushes to an ImageStreamTag, written as name:tag, or to a DockerImage.',
  source: serverOf('build'),
  help: 'Correct the field.',
  examples: () =>
    contrast((name) => dockerBuild(`output: {to: {kind: ImageStreamTag, name: "${name}"}}`), 'app', 'app:latest'),
  check: onBuild((spec) => {
    const output = spec.get('output');
    if (output.get('to').exists)
      checkImageReference(output.get('to'), ['DockerImage', 'ImageStreamTag'], { taggedKinds: ['', 'ImageStream'] });
    needNameIfGiven(output.get('pushSecret'));
    const labels = pluck(output.get('imageLabels').items, 'name');
    for (const label of labels) needText(label, QUALIFIED_NAME);
    unique(labels);
    atMostOne(at(spec.get('postCommit'), 'script', 'command'));
    mustBeLabels(spec.get('nodeSelector'));
    mustNumber(spec.get('completionDeadlineSeconds'), positive);
    spec.get('runPolicy').mustBeOneOf(['Serial', 'SerialLatestOnly', 'Parallel']);
    for (const limit of at(spec, 'successfulBuildsHistoryLimit', 'failedBuildsHistoryLimit'))
      mustNumber(limit, NOT_NEGATIVE);
  }),
});
