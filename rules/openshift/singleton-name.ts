import { defineRule } from '../../src/rule-api/index.ts';
import { REFUSED_UNLESS_CLUSTER } from '../../src/rule-api/views.ts';
import { clusterWide, contrast } from './support/examples.ts';
import { onObject } from './support/fields.ts';
import { ADMISSION, pluginOf } from './support/presets.ts';

export const singletonName = defineRule(ADMISSION, {
  id: 'openshift/singleton-name',
  summary: 'A configuration object that has to be named cluster has another name.',
  why: 'A cluster has one of each of these kinds, and the API server refuses any other name.',
  source: pluginOf('helpers.go'),
  help: 'Name it cluster.',
  examples: () => contrast((name) => clusterWide('config', 'OAuth', 'spec: {}', name), 'login', 'cluster'),
  check: onObject(REFUSED_UNLESS_CLUSTER, (object) => {
    const name = object.get('metadata.name');
    if (name.isSet && name.text !== 'cluster') name.refuseValue(`the only ${object.kind} has to be named "cluster"`);
  }),
});
