// The fields of Ignition spec 3.5, which has all those of 3.0 to 3.4.

import { type Cluster, type Field, fieldAt } from '../../../src/rule-api/index.ts';
import {
  all,
  bool,
  int64,
  list,
  open,
  raw,
  strictFaults,
  strictText,
  struct,
} from '../../../src/rule-api/install-config.ts';
import { memoize } from '../../../src/rule-api/values.ts';
import { ignitionConfigs, isSpec3, type SchemaFault } from '../../../src/rule-api/views.ts';

const [STRINGS, ANY_LIST] = [list(strictText), list(raw)];
const RESOURCE = struct({
  ...all(strictText, 'source compression'),
  httpHeaders: ANY_LIST,
  verification: struct({ hash: strictText }),
});
const OWNER = struct({ id: int64, name: strictText });

/** The version and the modes have rules of their own. */
const NODE = { path: strictText, overwrite: bool, user: OWNER, group: OWNER };
const DROPIN = all(strictText, 'name contents');

const CONFIG = struct({
  ignition: struct(all(raw, 'version config proxy security timeouts')),
  kernelArguments: struct(all(STRINGS, 'shouldExist shouldNotExist')),
  passwd: struct({
    groups: ANY_LIST,
    users: list(open({ ...all(strictText, 'name passwordHash'), ...all(STRINGS, 'sshAuthorizedKeys groups') })),
  }),
  storage: struct({
    files: list(struct({ ...NODE, mode: raw, contents: RESOURCE, append: list(RESOURCE) })),
    directories: list(struct({ ...NODE, mode: raw })),
    links: list(struct({ ...NODE, target: strictText, hard: bool })),
    ...all(ANY_LIST, 'disks filesystems luks raid'),
  }),
  systemd: struct({ units: list(struct({ ...DROPIN, ...all(bool, 'enabled mask'), dropins: list(struct(DROPIN)) })) }),
});

export const ignitionFaults = memoize((cluster: Cluster): { field: Field; fault: SchemaFault }[] =>
  ignitionConfigs(cluster)
    .filter(isSpec3)
    .flatMap(({ value = null, at, path }) =>
      strictFaults(value, CONFIG, cluster.release, path).map((fault) => ({
        field: fieldAt(cluster.report, at, ...fault.path),
        fault,
      })),
    ),
);
