import { defineRule, type Field, pluck } from '../../src/rule-api/index.ts';
import { clusterWide, contrast } from './support/examples.ts';
import { mustBeLabels, onObject } from './support/fields.ts';
import { ADMISSION, pluginOf } from './support/presets.ts';

function checkTransport(holder: Field): void {
  const [transport, tls] = [holder.get('transportConfig.transport'), holder.get('transportConfig.tls')];
  transport.mustBeOneOf(['Cleartext', 'TLS']);
  if (transport.text === 'TLS') tls.get('serverName').need('the transport is TLS');
  else tls.forbid('unless the transport is TLS', { given: transport });
}

export const dnsSetting = defineRule(ADMISSION, {
  id: 'openshift/dns-setting',
  summary: "The DNS operator's config has an incomplete TLS transport, or a malformed node selector.",
  why: "DNS over TLS needs the server's name, and upstreams of its own in place of the node's resolv.conf.",
  source: pluginOf('dns'),
  help: 'Correct the field.',
  examples: () =>
    contrast(
      (tls) =>
        clusterWide(
          'operator',
          'DNS',
          `spec: {servers: [{name: corp, forwardPlugin: {transportConfig: {transport: TLS${tls}}}}]}`,
          'default',
        ),
      '',
      ', tls: {serverName: dns.example.com}',
    ),
  check: onObject('DNS.operator.openshift.io', (object) => {
    const resolvers = object.get('spec.upstreamResolvers');
    mustBeLabels(object.get('spec.nodePlacement.nodeSelector'));
    for (const holder of [resolvers, ...pluck(object.get('spec.servers').items, 'forwardPlugin')])
      checkTransport(holder);
    if (resolvers.get('transportConfig.transport').text !== 'TLS') return;
    const upstreams = resolvers.get('upstreams');
    if (!upstreams.exists) upstreams.need('its default, SystemResolvConf, cannot use TLS');
    for (const type of pluck(upstreams.items, 'type'))
      if (type.text === 'SystemResolvConf') type.refuseValue('that cannot use TLS');
  }),
});
