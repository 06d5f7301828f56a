import { together } from '../../src/rule-api/examples.ts';
import { type Cluster, defineRule, type Field, quote, relatedTo } from '../../src/rule-api/index.ts';
import { along } from '../../src/rule-api/references.ts';
import { type PodTemplate, resourcesOf } from '../../src/rule-api/views.ts';
import { likely } from './support/effects.ts';
import { named, web } from './support/examples.ts';
import { onContainer } from './support/pods.ts';

/** Images that fail on a URL in a variable of their own, with that variable. */
const OWN_PORTS: readonly (readonly [image: RegExp, variable: string])[] = [
  [/confluentinc\/cp-(?:kafka|server)$/, 'KAFKA_PORT'],
  [/confluentinc\/cp-schema-registry$/, 'SCHEMA_REGISTRY_PORT'],
  [/confluentinc\/cp-kafka-rest$/, 'KAFKA_REST_PORT'],
  [/osixia\/openldap$/, 'LDAP_PORT'],
  [/vllm\/vllm-openai$/, 'VLLM_PORT'],
  [/paperless-ngx\/paperless-ngx$/, 'PAPERLESS_PORT'],
  [/immich-app\/immich-(?:server|machine-learning)$/, 'IMMICH_PORT'],
  [/immich-app\/immich-server$/, 'REDIS_PORT'],
  [/verdaccio\/verdaccio$/, 'VERDACCIO_PORT'],
];

/** What the image sets itself is overridden too; only the container's own variables win. */
function checkContainer(cluster: Cluster, pod: PodTemplate, container: Field): void {
  const image = container.get('image');
  const repository = image.text.replace(/(?::[\w.-]+)?(?:@.*)?$/, '');
  for (const [, variable] of OWN_PORTS.filter(([pattern]) => pattern.test(repository))) {
    if (along(container, 'env.*.name').some(({ text }) => text === variable)) continue;
    const service = resourcesOf(cluster, 'Service').find(
      (one) =>
        one.namespace === pod.owner.namespace &&
        `${one.name?.toUpperCase().replaceAll('-', '_')}_PORT` === variable &&
        one.get('spec.clusterIP').text !== 'None' &&
        one.get('spec.type').text !== 'ExternalName',
    );
    if (service)
      image.report(
        `The Service ${quote(service.name)} sets ${variable} to a tcp:// URL, which this image takes for a setting of its own.`,
        relatedTo(service.get('metadata.name'), 'The Service.'),
      );
  }
}

const beside = (service: string): string =>
  together(
    web().replace('example.com/app', 'vllm/vllm-openai'),
    named('v1', 'Service', service, 'spec: {selector: {app: web}, ports: [{port: 8000}]}'),
  );

export const serviceLinkClash = defineRule(likely('the container exits as it starts.'), {
  id: 'workload/service-link-clash',
  summary: "A Service's name makes the kubelet set a variable that a well-known image reads as its own port.",
  why: 'For each Service with an address in its namespace, a container gets NAME_PORT=tcp://ADDRESS:PORT.',
  source: 'kubernetes/kubernetes pkg/kubelet/envvars/envvars.go',
  help: 'Set enableServiceLinks: false in the pod, or rename the Service.',
  examples: () => ({ failing: beside('vllm'), passing: beside('model') }),
  check: onContainer((container, pod, cluster) => {
    // A script may unset the variable, and envFrom may set it.
    if (pod.spec.enableServiceLinks !== false && !container.get('command').isSet && !container.get('envFrom').isSet)
      checkContainer(cluster, pod, container);
  }),
});
