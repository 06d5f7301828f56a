import { type Cluster, defineRule, type Field, forbidAll, type Resource, relatedTo } from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import { resourcesOf } from '../../src/rule-api/views.ts';
import { contrast, route } from './support/examples.ts';
import { at, onObject } from './support/fields.ts';
import { ADMISSION } from './support/presets.ts';

const PASSTHROUGH = 'with passthrough termination';

function checkPassthrough(spec: Field): void {
  const tls = spec.get('tls');
  const certificates = at(tls, 'certificate', 'key', 'caCertificate', 'destinationCACertificate');
  forbidAll([spec.get('path'), ...certificates], PASSTHROUGH);
  // The schema has these two for the usual spelling.
  if (tls.get('termination').text === 'passthrough') return;
  tls.get('insecureEdgeTerminationPolicy').mustBeOneOf(['None', 'Redirect'], PASSTHROUGH);
  forbidAll(at(spec.get('httpHeaders.actions'), 'request', 'response'), PASSTHROUGH);
}

function checkExternal(tls: Field, cluster: Cluster, { namespace }: Resource): void {
  const name = tls.get('externalCertificate.name');
  if (!name.isSet || !isIn(cluster.release, { from: '4.19' })) return;
  const secret = resourcesOf(cluster, 'Secret').find((one) => one.name === name.text && one.namespace === namespace);
  if (/^passthrough$/i.test(tls.get('termination').text)) name.forbid(PASSTHROUGH);
  else if (tls.get('certificate').isSet) name.forbid('together with certificate');
  else if (secret && secret.get('type').text !== 'kubernetes.io/tls')
    name.refuseValue('that Secret is not of the type kubernetes.io/tls', relatedTo(secret.get('type'), 'The Secret.'));
}

export const routeTls = defineRule(ADMISSION, {
  id: 'openshift/route-tls',
  summary: 'A Route has settings that its kind of TLS termination cannot use.',
  why: 'With passthrough the router sees no request, so it takes no path or certificate. Only reencrypt has a destination CA.',
  source: 'openshift/library-go pkg/route/validation; pkg/route/defaulting',
  help: 'Remove the field, or change the termination.',
  examples: () =>
    contrast((termination) => route(`path: /api, tls: {termination: ${termination}}`), 'passthrough', 'edge'),
  check: onObject('Route.route.openshift.io', (object, cluster, owner) => {
    const tls = object.get('spec.tls');
    const [termination, destination] = [tls.get('termination'), tls.get('destinationCACertificate')];
    if (/^[Pp]assthrough$/.test(termination.text)) checkPassthrough(object.get('spec'));
    else if (/^[Ee]dge$/.test(termination.text)) destination.forbid('with edge termination');
    else if (destination.isSet) termination.need('it has no default beside a destinationCACertificate');
    checkExternal(tls, cluster, owner);
  }),
});
