import { stringsAt } from '../../src/core/json.ts';
import type { Example, Rule } from '../../src/core/rule.ts';
import { installResources } from '../../src/model/views/install-files.ts';
import { groupKindOf } from '../../src/syntax/manifests.ts';
import { imageConfig, withExtra } from './examples.ts';

const PATH = ['spec', 'registrySources', 'allowedRegistries'];

/** The scopes that may hold the images of an OpenShift or OKD release. */
const COVERS_RELEASE = /^(?:\*\.io$|quay\.io(?:$|\/(?:openshift|okd)))/;

const allowing = (registries: string): Example => withExtra(imageConfig(`allowedRegistries: [${registries}]`));

export const releaseRegistryNotAllowed: Rule = {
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
  examples: { failing: allowing('mirror.example.com'), passing: allowing('mirror.example.com, quay.io') },
  check(cluster, report) {
    for (const at of installResources(cluster)) {
      if (groupKindOf(at) !== 'Image.config.openshift.io') continue;
      const allowed = stringsAt(at.value, ...PATH);
      if (allowed.length === 0 || allowed.some((scope) => COVERS_RELEASE.test(scope))) continue;
      report({
        at,
        path: PATH,
        part: 'key',
        message: "None of these holds the release's images, which are on quay.io.",
      });
    }
  },
};
