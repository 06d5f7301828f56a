import { allOf, DNS_LABEL, LABEL_VALUE, matching, notMatching, QUALIFIED_NAME } from '../../src/rule-api/formats.ts';
import { defineRule, type Format } from '../../src/rule-api/index.ts';
import { clusterWide, contrast } from './support/examples.ts';
import { mustText, onObject } from './support/fields.ts';
import { ADMISSION, serverOf } from './support/presets.ts';

const NAME = allOf(DNS_LABEL, matching(/../, 'be at least 2 characters long'));

const UNRESERVED = notMatching(
  /^(?:openshift|kubernetes|kube)(?:-|$)/,
  'not be, or start with, "openshift", "kubernetes" or "kube" as a word',
);

function isRequirement(text: string): boolean {
  const [key = '', value, ...more] = text.split('=').map((part) => part.trim());
  return value !== undefined && more.length === 0 && !QUALIFIED_NAME(key) && !LABEL_VALUE(value);
}

const NODE_SELECTOR: Format<string> = (value) =>
  !value.trim() || value.split(',').every(isRequirement)
    ? undefined
    : 'be pairs of key=value, with commas between them';

export const project = defineRule(ADMISSION, {
  id: 'openshift/project',
  summary: 'A Project has a name or an annotation that is refused.',
  why: "A project is a namespace, and one that is requested cannot take the platform's own prefixes.",
  source: `${serverOf('project')}; pkg/project/apiserver/registry/projectrequest`,
  help: 'Correct the value. For a name with a reserved prefix, create a Namespace.',
  examples: () => contrast((name) => clusterWide('project', 'ProjectRequest', '', name), 'openshift-shop', 'shop'),
  check: onObject(['Project.project.openshift.io', 'ProjectRequest.project.openshift.io'], (object) => {
    const annotations = object.get('metadata.annotations');
    mustText(object.get('metadata.name'), object.kind === 'Project' ? NAME : allOf(NAME, UNRESERVED));
    mustText(annotations.entry('openshift.io/display-name'), notMatching(/[\n\t]/, 'have no tab or line break'));
    mustText(annotations.entry('openshift.io/node-selector'), NODE_SELECTOR);
  }),
});
