import { route } from '../../../rules/openshift/support/examples.ts';
import { manifest } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const EXTERNAL = 'externalCertificate: {name: demo}';
const withSecret = (fields) => `${route(`tls: {${EXTERNAL}}`)}---\n${manifest('v1', 'Secret', fields)}`;

await testRule('openshift/route-tls', {
  example: ['error openshift/route-tls manifest.yaml:4:31 spec.path cannot be set with passthrough termination.'],
  invalid: [
    [
      route('tls: {termination: passthrough, key: text}'),
      'error openshift/route-tls manifest.yaml:4:62 spec.tls.key cannot be set with passthrough termination.',
    ],
    [
      route('tls: {termination: Passthrough, insecureEdgeTerminationPolicy: Allow}'),
      'error openshift/route-tls manifest.yaml:4:88 spec.tls.insecureEdgeTerminationPolicy is "Allow", but must be "None" or "Redirect" with passthrough termination.',
    ],
    [
      route('tls: {termination: Passthrough}, httpHeaders: {actions: {request: [{name: A, action: {type: Delete}}]}}'),
      'error openshift/route-tls manifest.yaml:4:82 spec.httpHeaders.actions.request cannot be set with passthrough termination.',
    ],
    [
      route('tls: {termination: edge, destinationCACertificate: text}'),
      'error openshift/route-tls manifest.yaml:4:76 spec.tls.destinationCACertificate cannot be set with edge termination.',
    ],
    [
      route('tls: {destinationCACertificate: text}'),
      'error openshift/route-tls manifest.yaml:4:25 spec.tls.termination is missing, but it has no default beside a destinationCACertificate.',
    ],
    [
      route(`tls: {termination: passthrough, ${EXTERNAL}}`),
      'error openshift/route-tls manifest.yaml:4:85 spec.tls.externalCertificate.name cannot be set with passthrough termination.',
    ],
    [
      route(`tls: {certificate: text, ${EXTERNAL}}`),
      'error openshift/route-tls manifest.yaml:4:78 spec.tls.externalCertificate.name cannot be set together with certificate.',
    ],
    [
      withSecret('type: Opaque'),
      'error openshift/route-tls manifest.yaml:4:59 spec.tls.externalCertificate.name is "demo", but that Secret is not of the type kubernetes.io/tls.',
    ],
  ],
  valid: [
    withSecret('type: kubernetes.io/tls\nstringData: {tls.crt: a, tls.key: b}'),
    route('path: "", tls: {termination: passthrough, key: ""}'),
    route('tls: {termination: reencrypt, destinationCACertificate: text}'),
  ],
});
