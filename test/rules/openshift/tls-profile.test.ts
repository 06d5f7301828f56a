import { config } from '../../../rules/openshift/support/examples.ts';
import { onRelease } from '../../support/on-release.ts';
import { testRule } from '../../support/rule-tester.ts';

const profile = (fields) => config('APIServer', `tlsSecurityProfile: {${fields}}`);
const custom = (fields) => profile(`type: Custom, custom: {${fields}}`);

await testRule('openshift/tls-profile', {
  example: [
    'error openshift/tls-profile manifest.yaml:4:8 spec.tlsSecurityProfile.old is missing, but the type is Old.',
  ],
  invalid: [
    [
      profile('modern: {}'),
      'error openshift/tls-profile manifest.yaml:4:8 spec.tlsSecurityProfile.type is missing, but a profile is given.',
    ],
    [
      onRelease('4.18', profile('type: Modern, modern: {}')),
      'error openshift/tls-profile manifest.yaml:4:35 spec.tlsSecurityProfile.type is "Modern", but the API server takes TLS 1.3 as its minimum only from OpenShift 4.19.',
    ],
    [
      onRelease('4.18', custom('minTLSVersion: VersionTLS13')),
      'error openshift/tls-profile manifest.yaml:4:67 spec.tlsSecurityProfile.custom.minTLSVersion is "VersionTLS13", but the API server takes TLS 1.3 as its minimum only from OpenShift 4.19.',
    ],
    [
      onRelease('4.19', custom('minTLSVersion: VersionTLS13, ciphers: [TLS_AES_128_GCM_SHA256]')),
      'error openshift/tls-profile manifest.yaml:4:81 spec.tlsSecurityProfile.custom.ciphers cannot be set with TLS 1.3, whose ciphers are fixed.',
    ],
    [
      custom('minTLSVersion: VersionTLS12, ciphers: [ECDHE-RSA-AES256-GCM-SHA384]'),
      'error openshift/tls-profile manifest.yaml:4:81 spec.tlsSecurityProfile.custom.ciphers needs ECDHE-RSA-AES128-GCM-SHA256 or ECDHE-ECDSA-AES128-GCM-SHA256, for HTTP/2.',
    ],
  ],
  valid: [
    onRelease('4.19', profile('type: Modern, modern: {}')),
    onRelease('4.19', custom('minTLSVersion: VersionTLS13')),
    custom('minTLSVersion: VersionTLS12, ciphers: [ECDHE-ECDSA-AES128-GCM-SHA256]'),
    profile('type: Old, old: {}, modern: {}'),
  ],
});
