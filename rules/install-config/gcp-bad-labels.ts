import { inPlatform } from '../../src/rule-api/examples.ts';
import { atMostItems, defineRule, fieldsOf } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';

const MAX_LABELS = 32;
const LABEL_TEXT = '1 to 63 lower-case letters, digits, hyphens and underscores';

export const gcpBadLabels = defineRule(INSTALLER, {
  id: 'install-config/gcp-bad-labels',
  summary: 'A user label is malformed or reserved, or there are too many.',
  why: 'GCP takes only lower case, and the cluster keeps the prefixes kubernetes-io and openshift-io.',
  source: 'openshift/installer pkg/types/gcp/validation/platform.go',
  help: 'Rename or remove the label.',
  examples: () => inPlatform('gcp', 'userLabels: [{key: Team, value: demo}]', 'userLabels: [{key: team, value: demo}]'),
  check: onPlatform('gcp', ({ platform }) => {
    const { userLabels } = platform.get('gcp').fields;
    atMostItems(userLabels, MAX_LABELS);
    for (const { key, value } of fieldsOf(userLabels.knownItems)) {
      key.expect((text) => /^[a-z][a-z\d_-]{0,62}$/.test(text), `be ${LABEL_TEXT}, with a letter first`);
      key.expect((text) => !/^(?:kubernetes|openshift)-io/.test(text), 'not start with kubernetes-io or openshift-io');
      value.expect((text) => /^[a-z\d_-]{1,63}$/.test(text), `be ${LABEL_TEXT}`);
    }
  }),
});
