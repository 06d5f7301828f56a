import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

const MOST_LABELS = 32;
const LABEL_TEXT = '1 to 63 lower-case letters, digits, hyphens and underscores';

export const gcpBadLabels: Rule = refusal({
  id: 'install-config/gcp-bad-labels',
  summary: 'A user label is malformed or reserved, or there are too many.',
  why: 'GCP takes only lower case, and the cluster keeps the prefixes kubernetes-io and openshift-io.',
  source: 'openshift/installer pkg/types/gcp/validation/platform.go',
  help: 'Rename or remove the label.',
  platform: 'gcp',
  examples: inPlatform('gcp', 'userLabels: [{key: Team, value: demo}]', 'userLabels: [{key: team, value: demo}]'),
  check({ platform }, { atMost, expects }) {
    const { userLabels } = platform.gcp;
    atMost(userLabels, MOST_LABELS);
    for (const { key, value } of userLabels.items) {
      expects(key, /^[a-z][a-z\d_-]{0,62}$/.test(key.value), `be ${LABEL_TEXT}, with a letter first`);
      expects(key, !/^(?:kubernetes|openshift)-io/.test(key.value), 'not start with kubernetes-io or openshift-io');
      expects(value, /^[a-z\d_-]{1,63}$/.test(value.value), `be ${LABEL_TEXT}`);
    }
  },
});
