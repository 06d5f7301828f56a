import { API_SERVER } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { DNS_SUBDOMAIN, LABEL_VALUE } from '../../src/rule-api/formats.ts';
import { atLeastOne, atMostItems, defineRule, on, pick, pluck, unique } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

export const endpointsIncomplete = defineRule(API_SERVER, {
  id: 'api/endpoints-incomplete',
  summary: 'A subset of Endpoints has no address, or an endpoint has a bad hint.',
  why: 'A subset lists ready or not ready addresses. The hints of an EndpointSlice name each zone once.',
  source: 'kubernetes/kubernetes pkg/apis/core/validation; pkg/apis/discovery/validation',
  help: 'Add an address or remove the subset, and correct the hints.',
  examples: () =>
    contrast(
      (addresses) => manifest('v1', 'Endpoints', `subsets: [{${addresses}ports: [{port: 80}]}]`),
      '',
      'addresses: [{ip: 10.0.0.5}], ',
    ),
  check: [
    on('core.EndpointSubset', (subset) => atLeastOne(subset, pick(subset, 'addresses', 'notReadyAddresses'))),
    on('discovery.EndpointHints', (hints) => {
      const zones = pluck(hints.get('forZones').items, 'name');
      for (const zone of zones) zone.must(LABEL_VALUE);
      const nodes = pluck(hints.get('forNodes').items, 'name');
      for (const node of nodes) node.holding(node.value ?? '').must(DNS_SUBDOMAIN);
      unique(nodes);
      unique(zones);
      atMostItems(hints.get('forZones'), 8);
    }),
  ],
});
