import { defineRule, pluck, quote } from '../../src/rule-api/index.ts';
import { onIgnition } from './support/checks.ts';
import { nodesOf, storageOf } from './support/entries.ts';
import { withFile } from './support/examples.ts';
import { isForOperator } from './support/ignition-configs.ts';

/** /etc, /var, the links into /var, and what is mounted apart. */
const WRITABLE = /^\/(?:etc|var|home|opt|root|srv|mnt|usr\/local|boot|run|tmp|media|sysroot)(?:\/|$)/;

export const readOnlyPath = defineRule({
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
  examples: () => ({ failing: withFile('path: /usr/bin/demo'), passing: withFile('path: /usr/local/bin/demo') }),
  check: onIgnition((root, config) => {
    if (!isForOperator(config)) return;
    const mounts = pluck(storageOf(root, 'filesystems'), 'path').map(({ value }) => `${value}/`);
    for (const path of pluck(nodesOf(root), 'path')) {
      const { text } = path;
      if (/^\/[^/.]/.test(text) && !WRITABLE.test(text) && !mounts.some((mount) => text.startsWith(mount)))
        path.report(`${quote(text)} lies on the read-only root of the node.`);
    }
  }),
});
