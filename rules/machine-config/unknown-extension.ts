import { defineRule, type Field, listed, onCluster, type Problem, quote } from '../../src/rule-api/index.ts';
import {
  isIn,
  isObject,
  keysIn,
  type Release,
  type ReleaseRange,
  readRelease,
  titleOf,
} from '../../src/rule-api/values.ts';
import { renderedConfigs } from '../../src/rule-api/views.ts';
import { MACHINE_CONFIG, onIgnition } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { machineConfig } from './support/examples.ts';

const EXTENSIONS: Readonly<Record<string, ReleaseRange>> = {
  ipsec: {},
  kerberos: {},
  'kernel-devel': {},
  'sandboxed-containers': {},
  sysstat: { from: '4.18' },
  'two-node-ha': { from: '4.19' },
  usbguard: {},
  wasm: { to: '4.21' },
};

const FAILS_ON_NODE: Partial<Problem> = {
  severity: 'warning',
  effect: { outcome: 'late', consequence: 'the pool renders, but its nodes fail to install the extension.' },
};

const extended = (name: string): string =>
  machineConfig(`extensions: [${name}]\n  config: {ignition: {version: 3.2.0}}`);

function checkExtensions(extensions: Field, release: Release, hasConfig: boolean): void {
  // Fedora CoreOS took any package as an extension.
  if (release.distribution === 'okd' && !isIn(release, { from: '4.16' })) return;
  const known = keysIn(release, EXTENSIONS);
  const isRefused = isIn(release, { from: '4.16', to: hasConfig ? undefined : '4.17' });
  for (const extension of extensions.knownItems) {
    if (typeof extension.value !== 'string' || known.includes(extension.text)) continue;
    extension.report(`${titleOf(release)} has no extension ${quote(extension.text)}.`, {
      help: `Use one of ${listed(known, 'or')}, or layer the package into the OS image.`,
      ...(!isRefused && FAILS_ON_NODE),
    });
  }
}

export const unknownExtension = defineRule({
  id: 'machine-config/unknown-extension',
  severity: 'error',
  summary: 'A MachineConfig asks for an extension that the release does not have.',
  why: 'Extensions are a short fixed list, not package names. From 4.18 rendering checks them only where the MachineConfig also has a config; otherwise this is a warning.',
  source: 'openshift/machine-config-operator pkg/controller/common/helpers.go',
  effect: cannotRender('invalid extensions found'),
  help: 'Use a supported extension, or layer the package into the OS image.',
  examples: () => ({ failing: extended('htop'), passing: extended('usbguard') }),
  check: [
    onCluster(MACHINE_CONFIG, (cluster) => {
      for (const config of renderedConfigs(cluster))
        checkExtensions(config.get('spec.extensions'), cluster.release, isObject(config.get('spec.config').value));
    }),
    onIgnition((root, { butane, cluster, release }) => {
      if (butane?.variant !== 'openshift') return;
      // Where no release is named, the file's own version is the best guess.
      const own = cluster.target.from === 'default' ? readRelease(root.get('version').text) : release;
      if (own) checkExtensions(root.get('openshift.extensions'), own, true);
    }),
  ],
});
