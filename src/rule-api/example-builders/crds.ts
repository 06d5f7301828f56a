// Builders for examples that need a CustomResourceDefinition.

import type { Example } from '../../core/rule.ts';
import { manifest } from './manifests.ts';

/** A CRD for Widgets, given the schema of their `spec` and further fields of its one version and of its own spec. */
export const widgetCrd = (schema: string, version = '', spec = ''): string =>
  `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
${spec && `  ${spec}\n`}  versions:
  - name: v1
    served: true
    storage: true
${version && `    ${version}\n`}    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: ${schema}
`;

export const widgetWithCrd = (schema: string, spec: string): Exclude<Example, string> => ({
  files: { 'crd.yaml': widgetCrd(schema), 'widget.yaml': manifest('example.com/v1', 'Widget', `spec: ${spec}`) },
});
