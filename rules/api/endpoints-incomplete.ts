import type { Rule } from '../../src/core/rule.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { contrast } from './support/examples.ts';
import { DNS_SUBDOMAIN, LABEL_VALUE } from './support/formats.ts';
import { atLeastOne, atMostItems, pick, pluck, unique } from './support/lists.ts';
import { on, refusal } from './support/refusal.ts';

export const endpointsIncomplete: Rule = refusal({
  id: 'api/endpoints-incomplete',
  summary: 'A subset of Endpoints has no address, or an endpoint has a bad hint.',
  why: 'A subset lists ready or not ready addresses. The hints of an EndpointSlice name each zone once.',
  source: 'kubernetes/kubernetes pkg/apis/core/validation; pkg/apis/discovery/validation',
  help: 'Add an address or remove the subset, and correct the hints.',
  examples: contrast(
    (addresses) => manifest('v1', 'Endpoints', `subsets: [{${addresses}ports: [{port: 80}]}]`),
    '',
    'addresses: [{ip: 10.0.0.5}], ',
  ),
  checks: [
    on('core.EndpointSubset', (subset) => atLeastOne(subset, pick(subset, 'addresses', 'notReadyAddresses'))),
    on('discovery.EndpointHints', (hints) => {
      const zones = pluck(hints.each('forZones'), 'name');
      for (const zone of zones) zone.must(LABEL_VALUE);
      const nodes = pluck(hints.each('forNodes'), 'name');
      for (const node of nodes) node.holding(node.value ?? '').must(DNS_SUBDOMAIN);
      unique(nodes);
      unique(zones);
      atMostItems(hints.get('forZones'), 8);
    }),
  ],
});
