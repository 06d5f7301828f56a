import { nodePortService, sourceInstall } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, onCluster } from '../../src/rule-api/index.ts';
import { type ReleaseRange, titleOf } from '../../src/rule-api/values.ts';
import { isInstall, loneNodePorts } from '../../src/rule-api/views.ts';

/** The releases whose bootstrap posts an object without first looking it up. */
export const POSTS_TWICE: ReleaseRange = { to: '4.7' };

const installOf = (release: string): Example =>
  sourceInstall('', { 'manifests/web.yaml': nodePortService(30080) }, { release });

export const nodePortSelfClash = defineRule({
  id: 'service/node-port-self-clash',
  severity: 'error',
  summary: 'Up to 4.7, a fixed node port in an install manifest collides with itself.',
  why: 'Bootstrap posts every object twice. The second time, the port allocator answers "invalid" before the server can answer "already exists".',
  source: 'openshift/cluster-bootstrap 2a978ddd2e (bug 1933263)',
  releases: POSTS_TWICE,
  effect: {
    outcome: 'stall',
    consequence: 'bootstrap retries the Service for an hour, which outlasts the installer.',
    logLine: 'provided port is already allocated',
  },
  help: 'Leave the number out, or create the Service after the install.',
  examples: () => ({ failing: installOf('4.7'), passing: installOf('4.8') }),
  dependsOn: 'unnamed-objects',
  check: onCluster('Service', (cluster) => {
    if (!isInstall(cluster)) return;
    for (const { service, path, number } of loneNodePorts(cluster)) {
      const message = `${titleOf(cluster.release)} creates this Service twice, so node port ${number} collides with itself.`;
      service.entry(...path).report(message);
    }
  }),
});
