import { API_SERVER } from '../../src/rule-api/effects.ts';
import { type Details, defineRule, onMetadata } from '../../src/rule-api/index.ts';
import { isInstall } from '../../src/rule-api/views.ts';
import { contrast, withMetadata } from './support/examples.ts';

const DEPENDS_ON_CLIENT: Details = {
  severity: 'warning',
  effect: {
    outcome: 'refused',
    consequence: 'kubectl removes it to create the object, but a client that sends it as it is gets refused.',
  },
};

export const resourceVersionSet = defineRule(API_SERVER, {
  id: 'api/resource-version-set',
  summary: 'A new object carries the resourceVersion of the one that it was exported from.',
  why: 'The server creates nothing that has a resourceVersion, though a dry run lets it pass. Bootstrap and Talos send it as it is. Elsewhere a whole export, known by its uid, gets a warning: it is usually put back with kubectl, which removes the field.',
  source: 'kubernetes/apiserver pkg/storage/etcd3/store.go; kubernetes/cli-runtime pkg/resource/helper.go',
  help: 'Remove resourceVersion, along with uid and creationTimestamp.',
  examples: () => contrast(withMetadata, 'name: demo, resourceVersion: "4711"', 'name: demo'),
  check: onMetadata('own', (metadata, _, cluster) => {
    const version = metadata.get('resourceVersion');
    // The server passes over a version that is zero, or no 64-bit number.
    const text = version.value ?? '';
    if (!/^\d{1,20}$/.test(text) || BigInt(text) === 0n || BigInt(text) >= 2n ** 64n) return;
    const isForKubectl = metadata.get('uid').isSet && !isInstall(cluster) && cluster.layout !== 'talos';
    version.refuseValue('a new object cannot have one', isForKubectl ? DEPENDS_ON_CLIENT : undefined);
  }),
});
