import { clusterWide } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const annotated = (annotations) => clusterWide('project', 'Project', '', `shop, annotations: {${annotations}}`);

await testRule('openshift/project', {
  example: [
    'error openshift/project manifest.yaml:3:18 metadata.name is "openshift-shop", but must not be, or start with, "openshift", "kubernetes" or "kube" as a word.',
  ],
  invalid: [
    [
      clusterWide('project', 'Project', '', 'a'),
      'error openshift/project manifest.yaml:3:18 metadata.name is "a", but must be at least 2 characters long.',
    ],
    [
      clusterWide('project', 'Project', '', 'my.shop'),
      'error openshift/project manifest.yaml:3:18 metadata.name is "my.shop", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
    ],
    [
      annotated('openshift.io/display-name: "Shop\\n"'),
      'error openshift/project manifest.yaml:3:65 metadata.annotations["openshift.io/display-name"] is "Shop\\n", but must have no tab or line break.',
    ],
    [
      annotated('openshift.io/node-selector: infra'),
      'error openshift/project manifest.yaml:3:66 metadata.annotations["openshift.io/node-selector"] is "infra", but must be pairs of key=value, with commas between them.',
    ],
  ],
  valid: [
    annotated('openshift.io/node-selector: "node-role.kubernetes.io/infra=, zone = a"'),
    annotated('openshift.io/node-selector: ""'),
    clusterWide('project', 'Project', '', 'openshift-shop'),
    clusterWide('project', 'ProjectRequest', '', 'kubeflow'),
  ],
});
