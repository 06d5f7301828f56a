import {
  ABSOLUTE_PATH,
  allOf,
  CSI_DRIVER_NAME,
  DNS_LABEL,
  DNS_SUBDOMAIN,
  matching,
  notMatching,
} from '../../src/rule-api/formats.ts';
import { atMostOne, defineRule, exactlyOne, type Field, forbidAll, pluck } from '../../src/rule-api/index.ts';
import { onBuild, RELATIVE_INSIDE } from './support/builds.ts';
import { buildConfig, contrast } from './support/examples.ts';
import { at, mostBytes, mustText, needNameIfGiven, needOneOf, needText } from './support/fields.ts';
import { checkImageReference, IMAGE_KINDS } from './support/images.ts';
import { ADMISSION, serverOf } from './support/presets.ts';

const BLOCKS = ['sourceStrategy', 'dockerStrategy', 'customStrategy', 'jenkinsPipelineStrategy'];

const VARIABLE = matching(
  /^(?!\.$|\.\.)[-._a-z][-.\w]*$/i,
  'have only letters, digits, "_", "-" and ".", and not start with a digit',
);

/** By type: the block, and the field in it that names the source. */
const VOLUME_SOURCES = [
  ['Secret', 'secret', 'secretName', DNS_SUBDOMAIN],
  ['ConfigMap', 'configMap', 'name', DNS_SUBDOMAIN],
  ['CSI', 'csi', 'driver', CSI_DRIVER_NAME],
] as const;

function checkVolume(volume: Field): void {
  const [source, mounts] = [volume.get('source'), volume.get('mounts')];
  needText(volume.get('name'), DNS_LABEL);
  exactlyOne(
    source,
    VOLUME_SOURCES.map(([, key]) => source.get(key)),
  );
  const given = VOLUME_SOURCES.find(([, key]) => source.get(key).exists);
  if (given) {
    const [type, key, name, format] = given;
    needOneOf(source.get('type'), [type]);
    needText(source.get(key).get(name), format);
  }
  mounts.need();
  for (const path of pluck(mounts.items, 'destinationPath'))
    needText(path, allOf(ABSOLUTE_PATH, notMatching(/:/, 'not hold ":"')));
}

function checkBlock(block: Field): void {
  const needsImage = block.name === 'sourceStrategy' || block.name === 'customStrategy';
  if (needsImage || (block.name === 'dockerStrategy' && block.get('from').exists))
    checkImageReference(block.get('from'), IMAGE_KINDS, {
      taggedKinds: ['ImageStream'],
      defaultKind: 'ImageStreamTag',
    });
  needNameIfGiven(block.get('pullSecret'));
  for (const variable of block.get('env').items) {
    needText(variable.get('name'), VARIABLE);
    variable.get('valueFrom.resourceFieldRef').forbid('in a build');
  }
  for (const volume of block.get('volumes').items) checkVolume(volume);
  block.get('imageOptimizationPolicy').mustBeOneOf(['None', 'SkipLayers', 'SkipLayersAndWarn']);
  for (const path of at(block, 'dockerfilePath', 'jenkinsfilePath')) mustText(path, RELATIVE_INSIDE);
  atMostOne(at(block, 'jenkinsfile', 'jenkinsfilePath'));
  mustText(block.get('jenkinsfile'), mostBytes(100_000));
}

export const buildStrategy = defineRule(ADMISSION, {
  id: 'openshift/build-strategy',
  summary: 'A build does not have exactly one strategy, or has a malformed one.',
  why: 'The block decides the strategy, and not the type. Only the type Docker can do without its block.',
  source: serverOf('build'),
  help: 'Correct spec.strategy.',
  examples: () =>
    contrast(
      (block) => buildConfig(`strategy: {type: Source${block}}`),
      '',
      ', sourceStrategy: {from: {name: "nodejs:20"}}',
    ),
  check: onBuild((spec) => {
    const strategy = spec.get('strategy');
    const type = strategy.get('type');
    const blocks = at(strategy, ...BLOCKS).filter(({ exists }) => exists);
    if (type.text !== 'Docker') exactlyOne(strategy, at(strategy, ...BLOCKS));
    else
      forbidAll(
        blocks.filter(({ name }) => name !== 'dockerStrategy'),
        'with the type Docker',
      );
    for (const block of blocks) checkBlock(block);
  }),
});
