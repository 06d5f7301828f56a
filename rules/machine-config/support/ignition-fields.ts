// The fields of each version of Ignition's spec 3, and of the Butane configs that are translated to it.

import {
  all,
  bool,
  type FieldTypes,
  int64,
  list,
  open,
  raw,
  strictText,
  struct,
  type Type,
  text,
} from '../../../src/rule-api/go-types.ts';
import { memoize, memoizeByValue } from '../../../src/rule-api/values.ts';
import type { ButaneVersion } from './butane-versions.ts';

/** A spec goes by its minor: this is 3.6. */
export const NEWEST_SPEC = 6;

const when = (holds: boolean, fields: FieldTypes): FieldTypes => (holds ? fields : {});

/** Butane reads any scalar into a text field, and has a few fields of its own. */
function sectionsOf(spec: number, butane?: ButaneVersion): FieldTypes {
  const string = butane ? text : strictText;
  const strings = list(string);
  const since = (first: number, fields: FieldTypes): FieldTypes => when(spec >= first, fields);
  const sugar = (first: number, fields: FieldTypes): FieldTypes => when(butane !== undefined, since(first, fields));

  const reference = { source: string, verification: struct({ hash: string }) };
  const contents = struct({
    ...reference,
    compression: string,
    ...since(1, { httpHeaders: list(struct(all(string, 'name value'))) }),
    ...sugar(0, { inline: string }),
    ...sugar(1, { local: string }),
  });
  const resource = spec >= 1 ? contents : struct(reference);
  const owners = all(struct({ id: int64, name: string }), 'user group');
  const node = { path: string, overwrite: bool, ...owners };
  const dropin = { ...all(string, 'name contents'), ...sugar(4, { contentsLocal: string }) };
  const account = { ...all(string, 'name passwordHash'), system: bool, ...since(2, { shouldExist: bool }) };
  const user = struct({
    ...account,
    ...all(string, 'gecos homeDir primaryGroup shell'),
    ...all(bool, 'noCreateHome noLogInit noUserGroup'),
    ...all(strings, 'groups sshAuthorizedKeys'),
    uid: int64,
    ...sugar(4, { sshAuthorizedKeysLocal: strings }),
  });
  const partition = struct({
    ...all(string, 'label guid typeGuid'),
    ...all(int64, 'number sizeMiB startMiB'),
    ...all(bool, 'shouldExist wipePartitionEntry'),
    ...since(2, { resize: bool }),
  });
  const filesystem = struct({
    ...all(string, 'device format label path uuid'),
    options: strings,
    wipeFilesystem: bool,
    ...since(1, { mountOptions: strings }),
    ...sugar(1, { withMountUnit: bool }),
  });
  const tang = struct({ ...all(string, 'url thumbprint'), ...since(4, { advertisement: string }) });
  const pins = { tang: list(tang), threshold: int64, tpm2: bool };
  const volume = { ...since(4, { discard: bool }), ...since(5, { cex: struct({ enabled: bool }) }) };
  const luks = struct({
    ...all(string, 'name device label uuid'),
    ...volume,
    clevis: struct({ ...pins, custom: struct({ ...all(string, 'pin config'), needsNetwork: bool }) }),
    keyFile: resource,
    options: strings,
    wipeVolume: bool,
    ...since(4, { openOptions: strings }),
  });
  const tree = struct({ ...all(string, 'local path'), ...since(6, { ...owners, ...all(int64, 'fileMode dirMode') }) });

  // The version and the modes have rules of their own.
  return {
    ignition: struct({
      ...when(!butane, { version: raw }),
      config: struct({ merge: list(resource), replace: resource }),
      security: struct({ tls: struct({ certificateAuthorities: list(resource) }) }),
      timeouts: struct(all(int64, 'httpResponseHeaders httpTotal')),
      ...since(1, { proxy: struct({ ...all(string, 'httpProxy httpsProxy'), noProxy: strings }) }),
    }),
    ...since(3, { kernelArguments: struct(all(strings, 'shouldExist shouldNotExist')) }),
    passwd: struct({ users: list(user), groups: list(struct({ ...account, gid: int64 })) }),
    storage: struct({
      files: list(struct({ ...node, mode: raw, contents, append: list(contents) })),
      directories: list(struct({ ...node, mode: raw })),
      links: list(struct({ ...node, target: string, hard: bool })),
      disks: list(struct({ device: string, partitions: list(partition), wipeTable: bool })),
      raid: list(struct({ ...all(string, 'name level'), ...all(strings, 'devices options'), spares: int64 })),
      filesystems: list(filesystem),
      ...since(2, { luks: list(luks) }),
      ...sugar(1, { trees: list(tree) }),
    }),
    systemd: struct({
      units: list(struct({ ...dropin, ...all(bool, 'enabled mask'), dropins: list(struct(dropin)) })),
    }),
    ...sugar(0, all(raw, 'variant version')),
    ...when((butane?.fcos ?? 0) >= 3, {
      bootDevice: struct({
        layout: string,
        luks: struct({ ...pins, ...volume, ...since(5, { device: string }) }),
        mirror: struct({ devices: strings }),
      }),
    }),
    ...when((butane?.fcos ?? 0) >= 5, { grub: struct({ users: list(struct(all(string, 'name passwordHash'))) }) }),
    ...when(butane?.variant === 'openshift', {
      metadata: struct({ name: string, labels: open({}, string) }),
      openshift: struct({ ...all(strings, 'kernelArguments extensions'), fips: bool, kernelType: string }),
    }),
  };
}

/** Butane's spelling of one of Ignition's names. */
export const snakeCase = (name: string): string =>
  name.replace('MiB', 'Mib').replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function inSnakeCase(type: Type): Type {
  if (type.kind === 'list') return list(inSnakeCase(type.item));
  if (type.kind !== 'struct') return type;
  const fields = Object.entries(type.fields).map(([name, field]) => [snakeCase(name), inSnakeCase(field)]);
  return { ...type, fields: Object.fromEntries(fields) };
}

export const ignitionTypeOf = memoizeByValue((spec: number): Type => struct(sectionsOf(spec)));

export const butaneTypeOf = memoize(
  (version: ButaneVersion): Type => inSnakeCase(struct(sectionsOf(version.spec, version))),
);
