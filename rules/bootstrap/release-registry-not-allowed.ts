import { imageConfig, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, onCluster } from '../../src/rule-api/index.ts';
import { stringsAt } from '../../src/rule-api/values.ts';
import { installResources } from '../../src/rule-api/views.ts';

/** The scopes that may hold the images of an OpenShift or OKD release. */
const COVERS_RELEASE = /^(?:\*\.io$|quay\.io(?:$|\/(?:openshift|okd)))/;

const allowing = (registries: string): Example => withExtra(imageConfig(`allowedRegistries: [${registries}]`));

export const releaseRegistryNotAllowed = defineRule({
  id: 'bootstrap/release-registry-not-allowed',
  severity: 'warning',
  summary: "allowedRegistries leaves out the registry of the release's own images.",
  why: 'The nodes then reject every other registry, and go by the name of an image even where a mirror serves it. It is a warning because a release can be built under other names.',
  source: 'openshift/machine-config-operator pkg/controller/container-runtime-config/helpers.go',
  releases: { from: '4.16' },
  effect: {
    outcome: 'dead',
    consequence: "the masters may not pull the release's images, so no control plane forms.",
    logLine: 'is rejected by policy',
  },
  help: 'Add quay.io, and the other registries that the cluster pulls from.',
  examples: () => ({ failing: allowing('mirror.example.com'), passing: allowing('mirror.example.com, quay.io') }),
  check: onCluster('install', (cluster) => {
    for (const at of installResources(cluster)) {
      if (at.groupKind !== 'Image.config.openshift.io') continue;
      const list = at.get('spec.registrySources.allowedRegistries');
      const allowed = stringsAt(list.value);
      if (allowed.length > 0 && !allowed.some((scope) => COVERS_RELEASE.test(scope)))
        list.report("None of these holds the release's images, which are on quay.io.", { part: 'key' });
    }
  }),
});
