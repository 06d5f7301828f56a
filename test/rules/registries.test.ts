import { expect, test } from 'vitest';
import { imageConfig, mirrorSet, object } from '../../src/rule-api/example-builders/installs.ts';
import { checkFiles } from '../support/check.ts';
import { installWith, verdictsOf } from '../support/verdicts.ts';

const DEAD = 'error invalid-registries dead';
const SEALED = mirrorSet('Digest', 'NeverContactSource');
const policy = (mirror, source = 'example.com/a') =>
  object(
    'operator.openshift.io/v1alpha1',
    'ImageContentSourcePolicy',
    'name: demo',
    `spec: {repositoryDigestMirrors: [{source: "${source}", mirrors: ["${mirror}"]}]}`,
  );
const configured = (more = '') => `imageDigestSources: [{source: example.com/a, mirrors: [m.example.com/a]${more}}]`;

test.each([
  ['sealed, and open in an older kind', installWith([SEALED, policy('m.example.com')]), DEAD],
  ['sealed, and open for another source', installWith([SEALED, policy('m.example.com', 'example.com')])],
  ['sealed, and open in the install-config', installWith([SEALED], configured()), DEAD],
  ['sealed in both', installWith([SEALED], configured(', sourcePolicy: NeverContactSource'))],
  [
    'sealed in place of the generated set',
    { ...installWith([], configured()), 'manifests/image-digest-mirror-set.yaml': SEALED },
  ],
  ['sealed, but its own mirror', installWith([SEALED.replace('mirror.example', 'example')]), DEAD],
  ['a scheme', installWith([policy('https://m.example.com')]), DEAD],
  ['a closing slash', installWith([policy('m.example.com/a/')]), DEAD],
  ['a tag', installWith([policy('m.example.com', 'example.com/a:1')]), DEAD],
  ['sound names', installWith([policy('M-1.example.com:8443/a__b/c--d.e', '*.example.com')])],
  ['a wildcard with a port', installWith([imageConfig('insecureRegistries: ["*.example.com:5000"]')]), DEAD],
  ['sound scopes', installWith([imageConfig('insecureRegistries: ["*.example.com", "example.com:5000/a"]')])],
  [
    'only another part of quay.io',
    installWith([imageConfig('allowedRegistries: [quay.io/acme]')]),
    'warning release-registry-not-allowed dead',
  ],
  ["the release's part", installWith([imageConfig('allowedRegistries: [quay.io/openshift-release-dev]')])],
])('%s', async (_, files, verdict) => {
  expect(await verdictsOf('bootstrap', files)).toEqual(verdict ? [verdict] : []);
});

test.each(['me:hunter2@m.example.com/a', 'https://me:hunter2@m.example.com'])(
  'hides the password in %s',
  async (mirror) => {
    const result = await checkFiles(installWith([policy(mirror)]));
    expect(result.summary.errors).toBe(1);
    expect(JSON.stringify(result)).not.toContain('hunter2');
  },
);
