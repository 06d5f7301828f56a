import { testRule } from '../../support/rule-tester.ts';

await testRule('api/downward-api', {
  example: [
    'error api/downward-api manifest.yaml:8:59 spec.containers[0].env[0].valueFrom.fieldRef.fieldPath is "spec.hostname", but must be "metadata.name", "metadata.namespace", "metadata.uid", "spec.nodeName", "spec.serviceAccountName", "status.hostIP", "status.hostIPs", "status.podIP" or "status.podIPs".',
  ],
});
