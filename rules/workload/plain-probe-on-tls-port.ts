import { defineRule, type Field, relatedTo } from '../../src/rule-api/index.ts';
import { along } from '../../src/rule-api/references.ts';
import { PROBE_FIELDS } from '../../src/rule-api/views.ts';
import { likely } from './support/effects.ts';
import { web } from './support/examples.ts';
import { argumentsOf, numberOf, onContainer } from './support/pods.ts';

const TLS_FLAG = /^--?(?:secure-port|secure-listen-address|https-(?:port|address)|tls-port)=(?:.*:)?(\d+)$/;

/** A chart often keeps the name of a port when TLS is turned off. */
const TLS_OFF = /insecure|(?:disable|no)[-_]?(?:tls|ssl)|(?:tls|ssl)[-_]?disable|(?:secure|tls|ssl)\S{0,20}=false/i;

function signOfTls(container: Field, port: number): Field | undefined {
  const words = argumentsOf(container);
  const flag = words.find(({ text }) => Number(TLS_FLAG.exec(text)?.[1]) === port);
  const names = along(container, 'ports.*')
    .filter((one) => one.get('containerPort').number === port)
    .map((one) => one.get('name'));
  const settings = [
    ...words.map(({ text }) => text),
    ...along(container, 'env.*').map((one) => `${one.get('name').text}=${one.get('value').text}`),
  ];
  const isNamed = names.every(({ text }) => /^https(?:-|$)/.test(text)) && !settings.some((one) => TLS_OFF.test(one));
  return flag ?? (isNamed ? names[0] : undefined);
}

function checkContainer(container: Field): void {
  for (const request of PROBE_FIELDS.flatMap((probe) => along(container, `${probe}.httpGet`))) {
    if ((request.get('scheme').text || 'HTTP') !== 'HTTP' || request.get('host').isSet) continue;
    const port = numberOf(container, request.get('port'));
    const sign = port ? signOfTls(container, port) : undefined;
    if (sign)
      request
        .get('port')
        .report(`This probe speaks plain HTTP, but port ${port} is for HTTPS.`, relatedTo(sign, 'This says so.'));
  }
}

const probing = (scheme: string): string =>
  web({
    container: `ports: [{name: https, containerPort: 8443}], readinessProbe: {httpGet: {port: https, scheme: ${scheme}}}`,
  });

export const plainProbeOnTlsPort = defineRule(
  likely('the probe never passes.', 'client sent an HTTP request to an HTTPS server'),
  {
    id: 'workload/plain-probe-on-tls-port',
    summary: 'A probe speaks plain HTTP to a port that its name or a flag gives to HTTPS.',
    why: "A probe's scheme is HTTP unless it is set, whatever the port is called.",
    source: 'Kubernetes documentation, Configure Liveness, Readiness and Startup Probes',
    help: 'Set scheme: HTTPS. The kubelet does not check the certificate.',
    examples: () => ({ failing: probing('HTTP'), passing: probing('HTTPS') }),
    check: onContainer(checkContainer),
  },
);
