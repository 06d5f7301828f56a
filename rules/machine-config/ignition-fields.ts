// The fields of Ignition spec 3.5, which has all those of 3.0 to 3.4.

import { memoize } from '../../src/core/memoize.ts';
import type { Cluster, Resource } from '../../src/model/cluster.ts';
import { IGNITION, ignitionConfigs } from '../../src/model/views/machine-configs.ts';
import { type Shape, type ShapeFault, shapeFaults } from '../../src/schema/go-shape.ts';

const RESOURCE: Shape = {
  source: 'string',
  compression: 'string',
  httpHeaders: ['any'],
  verification: { hash: 'string' },
};
const OWNER: Shape = { id: 'integer', name: 'string' };

/** The version and the modes have rules of their own. */
const NODE = { path: 'string', overwrite: 'boolean', user: OWNER, group: OWNER } satisfies Shape;

const CONFIG: Shape = {
  ignition: { version: 'any', config: 'any', proxy: 'any', security: 'any', timeouts: 'any' },
  kernelArguments: { shouldExist: ['string'], shouldNotExist: ['string'] },
  passwd: {
    groups: ['any'],
    users: [{ name: 'string', passwordHash: 'string', sshAuthorizedKeys: ['string'], groups: ['string'], '*': 'any' }],
  },
  storage: {
    files: [{ ...NODE, mode: 'any', contents: RESOURCE, append: [RESOURCE] }],
    directories: [{ ...NODE, mode: 'any' }],
    links: [{ ...NODE, target: 'string', hard: 'boolean' }],
    disks: ['any'],
    filesystems: ['any'],
    luks: ['any'],
    raid: ['any'],
  },
  systemd: {
    units: [
      {
        name: 'string',
        enabled: 'boolean',
        mask: 'boolean',
        contents: 'string',
        dropins: [{ name: 'string', contents: 'string' }],
      },
    ],
  },
};

export const ignitionFaults = memoize((cluster: Cluster): { at: Resource; fault: ShapeFault }[] =>
  ignitionConfigs(cluster)
    .filter(({ isSpec3 }) => isSpec3)
    .flatMap(({ at, ignition }) => shapeFaults(ignition, CONFIG, IGNITION).map((fault) => ({ at, fault }))),
);
