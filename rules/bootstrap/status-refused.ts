import { object, sourceInstall } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, onCluster } from '../../src/rule-api/index.ts';
import { formatPath, valueAt } from '../../src/rule-api/values.ts';
import { admit, installResources, nameOf, podTemplates } from '../../src/rule-api/views.ts';

const WIDGETS = object(
  'apiextensions.k8s.io/v1',
  'CustomResourceDefinition',
  'name: widgets.example.com',
  `spec:
  group: example.com
  scope: Cluster
  names: {kind: Widget, plural: widgets}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          status: {type: object, required: [phase], properties: {phase: {type: string}}}`,
);

const widgetWith = (body: string): Example =>
  sourceInstall('', {
    'manifests/crd.yaml': WIDGETS,
    'manifests/widget.yaml': object('example.com/v1', 'Widget', 'name: demo', body),
  });

export const statusRefused = defineRule({
  id: 'bootstrap/status-refused',
  severity: 'error',
  summary: 'The status in an install manifest does not fit its schema.',
  why: 'kubectl drops the status of a new object, but bootstrap writes it with a second call. It retries that until a controller writes a status first, so this is a warning where one may.',
  source: 'openshift/library-go pkg/assets/create/creater.go',
  effect: {
    outcome: 'stall',
    consequence: 'the object is created, but bootstrap retries its status until the installer gives up.',
    logLine: 'Failed to update status for the "FILE"',
  },
  help: 'Remove status.',
  examples: () => ({ failing: widgetWith('status: {}'), passing: widgetWith('') }),
  check: onCluster('install', (cluster) => {
    for (const at of installResources(cluster)) {
      const { schema } = at;
      if (schema?.type !== 'custom' || !schema.statusSubresource || (at.value.status ?? null) === null) continue;
      // A default gives the new object a status, and then bootstrap writes none.
      if (valueAt(schema.openApi, 'properties', 'status', 'default') !== undefined) continue;
      const { faults } = admit(at, { ...cluster.schemas, schemaOf: () => ({ ...schema, statusSubresource: false }) });
      const fault = faults.find(
        ({ code, path, unenforced }) => path[0] === 'status' && code !== 'unknown-field' && !unenforced,
      );
      if (!fault) continue;
      const mayHaveController = schema.tier !== 'user' || podTemplates(cluster).length > 0;
      const message = `Bootstrap also writes the status of ${nameOf(at)}, where ${formatPath(fault.path)} is ${fault.code === 'required' ? 'missing' : 'not valid'}.`;
      at.entry(...fault.path).report(message, { severity: mayHaveController ? 'warning' : 'error' });
    }
  }),
});
