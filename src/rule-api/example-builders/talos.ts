// Builders that keep the examples of both Talos families short.
import type { Example, Examples } from '../../core/rule.ts';

export const CONTROL_PLANE = `version: v1alpha1
machine:
  type: controlplane
  token: example
  ca: {crt: Y3J0, key: a2V5}
  install: {disk: /dev/sda}
cluster:
  controlPlane: {endpoint: "https://192.0.2.10:6443"}
`;

/** A control plane's config, with a patch given by `--talos-patch`. */
export const patched = (patch: string, config = CONTROL_PLANE): Example => ({
  files: { 'controlplane.yaml': config, 'patch.yaml': `${patch}\n` },
  options: { talos: '1.12', talosPatch: ['patch.yaml'] },
});

/** Two patches that differ in one value. */
export const patchedWith = (patch: (value: string) => string, failing: string, passing: string): Examples => ({
  failing: patched(patch(failing)),
  passing: patched(patch(passing)),
});

export const document = (kind: string, body: string): string => `apiVersion: v1alpha1\nkind: ${kind}\n${body}`;
