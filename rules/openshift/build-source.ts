import { ABSOLUTE_PATH, allOf } from '../../src/rule-api/formats.ts';
import { atLeastOne, defineRule, type Field, type Format, needAll, unique } from '../../src/rule-api/index.ts';
import { cleaned, onBuild, RELATIVE_INSIDE, STAYS_INSIDE } from './support/builds.ts';
import { buildConfig, contrast } from './support/examples.ts';
import { at, mostBytes, mustText, needName, needNameIfGiven, needText } from './support/fields.ts';
import { checkImageReference, IMAGE_KINDS } from './support/images.ts';
import { ADMISSION, serverOf } from './support/presets.ts';

const FILE_NAME: Format<string> = (value) =>
  /^$|^\.\.|[/\\]/.test(cleaned(value).replace(/^\//, '')) ? 'be the name of a file, with no folder' : undefined;

function checkImages(images: readonly Field[]): void {
  for (const image of images) {
    checkImageReference(image.get('from'), IMAGE_KINDS);
    needNameIfGiven(image.get('pullSecret'));
    atLeastOne(image, at(image, 'paths', 'as'));
    for (const path of image.get('paths').items) {
      needText(path.get('sourcePath'), ABSOLUTE_PATH);
      needText(path.get('destinationDir'), allOf(RELATIVE_INSIDE, STAYS_INSIDE));
    }
  }
  const aliases = images.flatMap((image) => image.get('as').items);
  needAll(aliases, 'each entry names a stage');
  unique(aliases);
}

function checkMounted(source: Field, isDocker: boolean): void {
  for (const [list, key] of Object.entries({ secrets: 'secret', configMaps: 'configMap' }))
    for (const item of source.get(list).items) {
      needName(item.get(key));
      mustText(item.get('destinationDir'), isDocker ? allOf(RELATIVE_INSIDE, STAYS_INSIDE) : STAYS_INSIDE);
    }
}

export const buildSource = defineRule(ADMISSION, {
  id: 'openshift/build-source',
  summary: 'A build lacks the source that its strategy needs, or has a malformed one.',
  why: 'A Docker build needs some input, and a pipeline needs git unless it holds its Jenkinsfile. Paths cannot leave the source.',
  source: serverOf('build'),
  help: 'Correct spec.source.',
  examples: () =>
    contrast(
      (folder) =>
        buildConfig(
          `strategy: {type: Docker}, source: {git: {uri: "https://example.com/app.git"}, contextDir: ${folder}}`,
        ),
      '../web',
      'web',
    ),
  check: onBuild((spec) => {
    const [source, strategy] = [spec.get('source'), spec.get('strategy')];
    const [git, pipeline] = [source.get('git'), strategy.get('jenkinsPipelineStrategy')];
    // These two types bring their own block.
    const isBinary = source.get('binary').exists || source.get('type').text === 'Binary';
    const isDocker = strategy.get('dockerStrategy').exists || strategy.get('type').text === 'Docker';
    if (isDocker && !isBinary && !at(source, 'git', 'dockerfile', 'images').some(({ exists }) => exists))
      source.refuse('needs git, binary, dockerfile or images for a Docker build');
    if (isBinary && !strategy.get('customStrategy').exists) git.forbid('for a binary build');
    if (pipeline.exists && !pipeline.get('jenkinsfile').isSet) git.need('the pipeline has no jenkinsfile of its own');
    if (git.exists) git.get('uri').need();
    mustText(source.get('binary.asFile'), FILE_NAME);
    mustText(source.get('dockerfile'), mostBytes(60_000));
    mustText(source.get('contextDir'), STAYS_INSIDE);
    needNameIfGiven(source.get('sourceSecret'));
    checkImages(source.get('images').items);
    checkMounted(source, isDocker);
  }),
});
