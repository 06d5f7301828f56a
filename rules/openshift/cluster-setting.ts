import { matching } from '../../src/rule-api/formats.ts';
import { defineRule, type Format } from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import { isRe2Pattern } from '../../src/rule-api/views.ts';
import { config, contrast } from './support/examples.ts';
import { mostBytes, mustName, mustText, onObject } from './support/fields.ts';
import { ADMISSION, pluginOf } from './support/presets.ts';

const GO_PATTERN: Format<string> = (value) => (isRe2Pattern(value) ? undefined : 'be a regular expression');

export const clusterSetting = defineRule(ADMISSION, {
  id: 'openshift/cluster-setting',
  summary: 'A cluster-wide setting has a value that its schema takes and the API server refuses.',
  why: 'CORS origins are regular expressions, references have to be valid names, and only OKD has the feature set OKD.',
  source: pluginOf('{apiserver,apirequestcount,features,project,scheduler}'),
  help: 'Correct the value.',
  examples: () =>
    contrast(
      (origin) => config('APIServer', `additionalCORSAllowedOrigins: ['${origin}']`),
      '*.example.com',
      '//.*\\.example\\.com',
    ),
  check: [
    onObject('APIServer.config.openshift.io', (object) => {
      for (const origin of object.get('spec.additionalCORSAllowedOrigins').items) mustText(origin, GO_PATTERN);
    }),
    onObject('APIRequestCount.apiserver.openshift.io', (object) =>
      mustText(object.get('metadata.name'), matching(/\./, 'have the form resource.version.group')),
    ),
    onObject('FeatureGate.config.openshift.io', (object, { release, target }) => {
      const featureSet = object.get('spec.featureSet');
      const isOpenShift = release.distribution === 'openshift' && target.from !== 'default';
      if (featureSet.text === 'OKD' && isOpenShift && isIn(release, { from: '4.22' }))
        featureSet.refuseValue('only OKD has that feature set', {
          help: 'Remove it, or name a release such as okd-4.22.',
        });
    }),
    onObject('Project.config.openshift.io', (object) => {
      mustText(object.get('spec.projectRequestMessage'), mostBytes(4096));
      mustName(object.get('spec.projectRequestTemplate'));
    }),
    onObject('Scheduler.config.openshift.io', (object) => mustName(object.get('spec.policy'))),
  ],
});
