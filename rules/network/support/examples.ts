import { workload } from '../../../src/rule-api/examples.ts';

export const CALICO = 'networking: {networkType: Calico}';

export const pluginOperator = (tolerations: string): Record<string, string> => ({
  'manifests/operator.yaml': workload('Deployment', 'operator', {
    pod: `hostNetwork: true\n      tolerations: ${tolerations}`,
  }),
});
