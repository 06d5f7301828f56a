import { listAt, objectAt } from '../../src/core/json.ts';
import { isIn, keysIn, type ReleaseRange, titleOf } from '../../src/core/releases.ts';
import type { Problem, Rule } from '../../src/core/rule.ts';
import { listed, quote } from '../../src/core/wording.ts';
import { IGNITION, renderedConfigs } from '../../src/model/views/machine-configs.ts';
import { machineConfig } from './examples.ts';
import { cannotRender } from './outcomes.ts';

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

export const unknownExtension: Rule = {
  id: 'machine-config/unknown-extension',
  severity: 'error',
  summary: 'A MachineConfig asks for an extension that the release does not have.',
  why: 'Extensions are a short fixed list, not package names. Rendering checks them only where the MachineConfig also has a config; otherwise this is a warning.',
  source: 'openshift/machine-config-operator pkg/controller/common/helpers.go',
  effect: cannotRender('invalid extensions found'),
  help: 'Use a supported extension, or layer the package into the OS image.',
  examples: { failing: extended('htop'), passing: extended('usbguard') },
  check(cluster, report) {
    const { release } = cluster;
    // Fedora CoreOS took any package as an extension.
    if (release.distribution === 'okd' && !isIn(release, { from: '4.16' })) return;
    const known = keysIn(release, EXTENSIONS);
    for (const at of renderedConfigs(cluster)) {
      const isRefused = objectAt(at.value, ...IGNITION) && isIn(release, { from: '4.16' });
      for (const [index, name] of listAt(at.value, 'spec', 'extensions').entries()) {
        if (typeof name !== 'string' || known.includes(name)) continue;
        report({
          at,
          path: ['spec', 'extensions', index],
          message: `${titleOf(release)} has no extension ${quote(name)}.`,
          help: `Use one of ${listed(known, 'or')}, or layer the package into the OS image.`,
          ...(!isRefused && FAILS_ON_NODE),
        });
      }
    }
  },
};
