import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

export const gcpReservedName: Rule = refusal({
  id: 'install-config/gcp-reserved-name',
  summary: "The cluster's name is one that Google reserves.",
  why: 'Bucket names may not start with goog or resemble google. The installer checks this after it has reached the project.',
  source: 'openshift/installer pkg/asset/installconfig/gcp/validation.go',
  help: 'Choose another name.',
  platform: 'gcp',
  severity: 'warning',
  examples: atTopLevel('metadata: {name: google-test}', 'metadata: {name: test}', 'gcp'),
  check({ metadata }, { expects }) {
    const { name } = metadata;
    expects(name, !/^goog|g[o0]{2}gle/.test(name.value), 'neither start with "goog" nor resemble "google"');
  },
});
