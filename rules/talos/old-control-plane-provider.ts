import coerce from 'semver/functions/coerce.js';
import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, fieldAt } from '../../src/rule-api/index.ts';
import { knownText, onTalos } from '../../src/rule-api/talos.ts';
import { isObject, type Json, type Path, type Subject } from '../../src/rule-api/values.ts';

const FIRST_WITH_DEADLINE = '0.5.1';

/** Its image, or the address of a release. */
const MENTION =
  /^\S{0,200}cluster-api-control-plane-(?:talos-controller:|provider-talos\/releases\/(?:download\/|tag\/)?)(v\d+\.\d+\.\d+)/;

function mentions(value: Json, path: Path = []): [Path, string][] {
  if (Array.isArray(value)) return value.flatMap((item, index) => mentions(item, [...path, index]));
  if (isObject(value)) return Object.entries(value).flatMap(([key, item]) => mentions(item, [...path, key]));
  const version = typeof value === 'string' ? MENTION.exec(value)?.[1] : undefined;
  return version ? [[path, version]] : [];
}

const provider = (version: string): Example =>
  manifest('operator.cluster.x-k8s.io/v1alpha2', 'ControlPlaneProvider', `spec: {version: ${version}}`, 'talos');

export const oldControlPlaneProvider = defineRule({
  id: 'talos/old-control-plane-provider',
  severity: 'warning',
  summary: 'The Talos control-plane provider is older than v0.5.1.',
  why: 'Its bootstrap call has no deadline, so a call that hangs holds up every retry. That is the likely cause of first bootstraps that take many minutes; it has not been confirmed on a cluster.',
  source: 'siderolabs/cluster-api-control-plane-provider-talos controllers/taloscontrolplane_controller.go',
  effect: { outcome: 'stall', consequence: 'the first bootstrap may hang until the controller is restarted.' },
  help: 'Use v0.5.1 or later.',
  examples: () => ({ failing: provider('v0.4.10'), passing: provider('v0.5.1') }),
  check: onTalos((_, { resources, files, report }) => {
    const check = (at: Subject, path: Path, version: string | undefined): void => {
      const parsed = coerce(version);
      if (parsed && parsed.compare(FIRST_WITH_DEADLINE) < 0)
        fieldAt(report, at, ...path).report(
          `The Talos control-plane provider v${parsed.version} sends its bootstrap call with no deadline.`,
        );
    };
    for (const object of resources) {
      const { kind, name, value } = object;
      if (kind === 'ControlPlaneProvider' && name === 'talos')
        check(object, ['spec', 'version'], knownText(object.get('spec.version')));
      if (kind === 'Provider' && value.providerName === 'talos' && value.type === 'ControlPlaneProvider')
        check(object, ['version'], knownText(object.get('version')));
    }
    // A clusterctl.yaml is no object, so the files are searched as well.
    const others = files.filter(({ source }) => /^providers:/m.test(source.text)).flatMap(({ documents }) => documents);
    for (const subject of [...resources, ...others])
      for (const [path, version] of mentions(subject.value)) check(subject, path, version);
  }),
});
