import { route } from '../../../rules/openshift/support/examples.ts';
import { onRelease } from '../../support/on-release.ts';
import { testRule } from '../../support/rule-tester.ts';

const LONG = 'a'.repeat(64);
const optedOut = (text) =>
  text.replace('default}', 'default, annotations: {route.openshift.io/allow-non-dns-compliant-host: "true"}}');

await testRule('openshift/route-address', {
  example: [
    'error openshift/route-address manifest.yaml:4:31 spec.host is "Shop.example.com", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
  ],
  invalid: [
    [
      route(`host: ${LONG}.example.com`),
      'error openshift/route-address manifest.yaml:4:31 spec.host is "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.example.com", but must have at most 63 characters between two dots.',
    ],
    [
      route('subdomain: Shop'),
      'error openshift/route-address manifest.yaml:4:36 spec.subdomain is "Shop", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
    [
      route('', 'a'.repeat(56)),
      'error openshift/route-address manifest.yaml:3:18 metadata.name and the namespace are too long for the host that is made of them, which allows 62 characters for both.',
    ],
    [
      route('wildcardPolicy: Subdomain'),
      'error openshift/route-address manifest.yaml:4:1 spec.host is missing, but the wildcardPolicy is Subdomain.',
    ],
    [
      route('port: {targetPort: 0}'),
      'error openshift/route-address manifest.yaml:4:44 spec.port.targetPort is 0, but it has to be the name or number of a port.',
    ],
    [
      onRelease('4.22', route('path: /a b')),
      'error openshift/route-address manifest.yaml:4:31 spec.path is "/a b", but must have no space or "#".',
    ],
    [
      onRelease('4.20', route('path: /a#b')),
      'warning openshift/route-address manifest.yaml:4:31 spec.path is "/a#b", but must have no space or "#".',
    ],
  ],
  valid: [
    route('', 'a'.repeat(55)),
    route('subdomain: shop', LONG),
    optedOut(route(`host: ${LONG}.example.com`)),
    optedOut(route('', LONG)),
    onRelease('4.17', route('path: /a b')),
  ],
});
