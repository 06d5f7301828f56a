import { allOf, DNS_SUBDOMAIN, notMatching } from '../../src/rule-api/formats.ts';
import { type Details, defineRule, type Field } from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import { contrast, route } from './support/examples.ts';
import { mustText, onObject } from './support/fields.ts';
import { ADMISSION } from './support/presets.ts';

const ANY_HOST = 'route.openshift.io/allow-non-dns-compliant-host';

const SHORT_LABELS = notMatching(/[^.]{64}/, 'have at most 63 characters between two dots');

const IN_SOME_UPDATES: Details = {
  severity: 'warning',
  help: 'Change the path: later updates of this release may refuse it.',
};

/** A route without a host gets NAME-NAMESPACE as the first label of one. */
function checkGeneratedHost(object: Field): void {
  const [name, namespace] = [object.get('metadata.name'), object.get('metadata.namespace')];
  const length = name.text.length + 1 + (namespace.text.length || 1);
  if (length > 63)
    name.refuse(
      'and the namespace are too long for the host that is made of them, which allows 62 characters for both',
      {
        given: namespace,
        help: 'Shorten the name, or set spec.host or spec.subdomain.',
      },
    );
}

export const routeAddress = defineRule(ADMISSION, {
  id: 'openshift/route-address',
  summary: 'A Route has a host, path or port that is refused.',
  why: 'A host is in lower case, with labels of at most 63 characters. That holds for a generated host too.',
  source: 'openshift/library-go pkg/route/validation; pkg/route/hostassignment',
  help: 'Correct the field.',
  examples: () => contrast((host) => route(`host: ${host}.example.com`), 'Shop', 'shop'),
  check: onObject('Route.route.openshift.io', (object, { release }) => {
    const spec = object.get('spec');
    const [host, subdomain, port] = [spec.get('host'), spec.get('subdomain'), spec.get('port.targetPort')];
    const optOut = object.get('metadata.annotations').entry(ANY_HOST);
    const isStrict = optOut.text !== 'true';
    mustText(host, isStrict ? allOf(DNS_SUBDOMAIN, SHORT_LABELS) : DNS_SUBDOMAIN, { given: optOut });
    mustText(subdomain, allOf(DNS_SUBDOMAIN, SHORT_LABELS));
    if (spec.get('wildcardPolicy').text === 'Subdomain') host.need('the wildcardPolicy is Subdomain');
    else if (isStrict && !host.isSet && !subdomain.isSet) checkGeneratedHost(object);
    if (port.value === 0 || port.value === '') port.refuseValue('it has to be the name or number of a port');
    if (isIn(release, { from: '4.18' }))
      mustText(
        spec.get('path'),
        notMatching(/[ #]/, 'have no space or "#"'),
        isIn(release, { from: '4.22' }) ? {} : IN_SOME_UPDATES,
      );
  }),
});
