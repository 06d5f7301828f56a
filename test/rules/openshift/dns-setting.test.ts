import { clusterWide } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const dns = (spec) => clusterWide('operator', 'DNS', `spec: {${spec}}`, 'default');
const TLS = 'transportConfig: {transport: TLS, tls: {serverName: dns.example.com}}';

await testRule('openshift/dns-setting', {
  example: [
    'error openshift/dns-setting manifest.yaml:4:47 spec.servers[0].forwardPlugin.transportConfig.tls.serverName is missing, but the transport is TLS.',
  ],
  invalid: [
    [
      dns('upstreamResolvers: {transportConfig: {transport: tls}}'),
      'error openshift/dns-setting manifest.yaml:4:57 spec.upstreamResolvers.transportConfig.transport is "tls", but must be "Cleartext" or "TLS".',
    ],
    [
      dns('upstreamResolvers: {transportConfig: {tls: {serverName: dns.example.com}}}'),
      'error openshift/dns-setting manifest.yaml:4:46 spec.upstreamResolvers.transportConfig.tls cannot be set unless the transport is TLS.',
    ],
    [
      dns(`upstreamResolvers: {${TLS}}`),
      'error openshift/dns-setting manifest.yaml:4:8 spec.upstreamResolvers.upstreams is missing, but its default, SystemResolvConf, cannot use TLS.',
    ],
    [
      dns(`upstreamResolvers: {${TLS}, upstreams: [{type: SystemResolvConf}]}`),
      'error openshift/dns-setting manifest.yaml:4:118 spec.upstreamResolvers.upstreams[0].type is "SystemResolvConf", but that cannot use TLS.',
    ],
    [
      dns('nodePlacement: {nodeSelector: {role: a b}, tolerations: [{key: a, operator: Exists, value: b}]}'),
      'error openshift/dns-setting manifest.yaml:4:45 spec.nodePlacement.nodeSelector.role is "a b", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
      'error api/toleration manifest.yaml:4:99 spec.nodePlacement.tolerations[0].value cannot be set with the operator Exists.',
    ],
  ],
  valid: [dns(`upstreamResolvers: {${TLS}, upstreams: [{type: Network, address: 192.0.2.1}]}`)],
});
