import { stringAt } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { ignitionConfigs, nodesOf, storageOf } from '../../src/model/views/machine-configs.ts';
import { withFile } from './examples.ts';

/** /etc, /var, the links into /var, and what is mounted apart. */
const WRITABLE = /^\/(?:etc|var|home|opt|root|srv|mnt|usr\/local|boot|run|tmp|media|sysroot)(?:\/|$)/;

export const readOnlyPath: Rule = {
  id: 'machine-config/read-only-path',
  severity: 'warning',
  summary: 'A file is written to the read-only part of the node.',
  why: 'On CoreOS only /etc and /var can be written, with the links into /var: /home, /opt, /root, /srv, /mnt and /usr/local.',
  source: 'openshift/os issue 123',
  effect: {
    outcome: 'late',
    consequence: 'the node cannot write it, and turns degraded.',
    duringInstall: { outcome: 'dead', consequence: 'Ignition fails on first boot, so these nodes never join.' },
  },
  help: 'Put it under /etc, /var or /usr/local.',
  examples: { failing: withFile('path: /usr/bin/demo'), passing: withFile('path: /usr/local/bin/demo') },
  check(cluster, report) {
    for (const config of ignitionConfigs(cluster)) {
      const mounts = storageOf(config, 'filesystems').map(({ entry }) => `${stringAt(entry, 'path')}/`);
      for (const { entry, path } of nodesOf(config)) {
        const target = stringAt(entry, 'path') ?? '';
        if (!/^\/[^/.]/.test(target) || WRITABLE.test(target) || mounts.some((mount) => target.startsWith(mount)))
          continue;
        report({
          at: config.at,
          path: [...path, 'path'],
          message: `${quote(target)} lies on the read-only root of the node.`,
        });
      }
    }
  },
};
