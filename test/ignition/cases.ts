// Ignition configs with one change each, for a real validator to judge.

const SHA512 = `sha512-${'a'.repeat(128)}`;
const GUID = '01234567-89AB-CDEF-EDCB-A98765432101';
const fetched = (name) => ({
  source: `https://example.com/${name}`,
  compression: 'gzip',
  httpHeaders: [{ name: 'Accept', value: 'text/plain' }],
  verification: { hash: SHA512 },
});

/** Every field of spec 3.3, in sections that are valid by themselves. An earlier spec drops what it lacks. */
const SECTIONS = [
  {
    ignition: {
      config: { merge: [fetched('a')], replace: fetched('b') },
      timeouts: { httpResponseHeaders: 5, httpTotal: 9 },
    },
  },
  { ignition: { security: { tls: { certificateAuthorities: [fetched('ca')] } } } },
  { ignition: { proxy: { httpProxy: 'http://proxy:1', httpsProxy: 'https://proxy:1', noProxy: ['a'] } } },
  { kernelArguments: { shouldExist: ['a'], shouldNotExist: ['quiet'] } },
  {
    passwd: {
      users: [
        {
          ...{ name: 'core', passwordHash: 'x', gecos: 'x', homeDir: '/a', primaryGroup: 'a', shell: '/a', uid: 1 },
          ...{ noCreateHome: true, noLogInit: true, noUserGroup: true, system: true, shouldExist: true },
          ...{ groups: ['wheel'], sshAuthorizedKeys: ['key'] },
        },
      ],
      groups: [{ name: 'a', gid: 1, passwordHash: 'x', system: true, shouldExist: true }],
    },
  },
  {
    storage: {
      files: [
        {
          path: '/etc/a',
          overwrite: true,
          mode: 420,
          user: { id: 0 },
          contents: fetched('a'),
          append: [{ source: 'data:,a' }],
        },
      ],
      directories: [{ path: '/var/d', mode: 493, group: { name: 'root' } }],
      links: [{ path: '/var/l', target: '/etc/a', hard: true }],
    },
  },
  {
    storage: {
      disks: [
        {
          device: '/dev/sdb',
          wipeTable: true,
          partitions: [
            { number: 1, label: 'a', startMiB: 1, sizeMiB: 99, guid: GUID, typeGuid: GUID, resize: true },
            { number: 2, startMiB: 100, sizeMiB: 50, wipePartitionEntry: true, shouldExist: true },
            { number: 3, shouldExist: false },
          ],
        },
      ],
    },
  },
  { storage: { raid: [{ name: 'r', level: 'raid1', devices: ['/dev/sdb', '/dev/sdc'], spares: 1, options: ['a'] }] } },
  {
    storage: {
      filesystems: [
        { device: '/dev/sdb', format: 'xfs', label: 'a'.repeat(12), path: '/var/a', uuid: 'a', options: ['a'] },
        { device: '/dev/sdc', format: 'ext4', mountOptions: ['ro'], wipeFilesystem: false },
      ],
    },
  },
  {
    storage: {
      luks: [
        {
          name: 'a',
          device: '/dev/sdb',
          label: 'a',
          uuid: 'a',
          options: ['a'],
          wipeVolume: true,
          keyFile: fetched('key'),
        },
        {
          name: 'b',
          device: '/dev/sdc',
          clevis: { tpm2: true, threshold: 1, tang: [{ url: 'http://tang', thumbprint: 'a' }] },
        },
        {
          name: 'c',
          device: '/dev/sdd',
          clevis: { tpm2: false, custom: { pin: 'sss', config: '{}', needsNetwork: true } },
        },
      ],
    },
  },
  {
    systemd: {
      units: [
        {
          name: 'a.service',
          enabled: true,
          mask: false,
          contents: '[A]\n',
          dropins: [{ name: 'a.conf', contents: '' }],
        },
      ],
    },
  },
];

const URLS = [
  ...[
    'http://a b/c',
    'http://a/b c',
    'http://a:b/',
    'HTTP://a/',
    'http://a/%zz',
    'https://a/\n',
    'ftp://a/b',
    'tftp://a/b',
  ],
  ...['gs://a/b', 's3://a/b', 's3://a/b?versionId=', 's3://a/b?versionId=1', 'arn:aws:s3:::a/b', 'a:3128', 'DATA:,a'],
  ...['data:,', 'data:,a b', 'data:,a#b', 'data:,50%', 'data:;base64,YQ==', 'data:;base64,YQ==\n', 'data:;base64,YQ'],
  ...['data:;base64,Y===', 'data:text/plain;charset=utf-8;base64,YWI=', 'data:plain,a', 'data:;base64;YQ=='],
];
const PATHS = ['dev/a', '/dev//a', '/dev/a/', '/dev/../a', '/', '/var/d', '/var/l/a', '/etc/a', '/dev/sdb', '../d'];
const TEXTS = {
  source: URLS,
  url: URLS.slice(0, 8),
  httpProxy: URLS.slice(0, 14),
  path: PATHS,
  device: PATHS,
  target: PATHS,
  hash: [`sha256-${'a'.repeat(64)}`, 'sha512-a', 'md5-a', SHA512.replace('-', ':')],
  label: [12, 13, 16, 17, 36, 37, 47, 48].map((length) => 'a'.repeat(length)).concat('a:b', 'é'.repeat(7)),
  format: ['ext3', 'ext4', 'btrfs', 'swap', 'vfat', 'none', 'XFS'],
  level: ['raid0', 'linear', 'stripe', 'mirror', '10', 'raid2', 'RAID1'],
  name: ['a/b', 'b', 'a.timer', 'a.conf', '.service'],
  pin: ['tang', 'tpm2', 'pkcs11'],
};

function replacements(key, value) {
  if (typeof value === 'string') return ['', 'a', 1, ...(TEXTS[key] ?? [])];
  if (typeof value === 'number') return [0, -1, 1, 99, 100, 4096, 1.5, '1'];
  if (typeof value === 'boolean') return [!value, 'true'];
  if (Array.isArray(value)) return [[], [...value, value[0]], [...value, null], {}];
  return [{}, [], { ...value, id: 0, name: 'root' }];
}

function* changed(value) {
  if (typeof value !== 'object') return;
  for (const [key, part] of Object.entries(value)) {
    const withPart = (other) => (Array.isArray(value) ? value.with(Number(key), other) : { ...value, [key]: other });
    for (const other of [...replacements(key, part), ...changed(part)]) yield withPart(other);
    if (Array.isArray(value)) continue;
    yield withPart(undefined);
    yield { ...withPart(undefined), [key.toUpperCase()]: part };
  }
}

const LINES = ['[A]', '[A', '[A] b', 'a=b', 'a=b \\', 'a=b \\ ', 'stray', '# c \\', '; c \\ ', '', ' a=[b]'];
const LONG = [2040, 2047, 2048, 2049, 5000].flatMap((length) =>
  [0, 1500, 2500].map((before) => `[A]\n${'a=b\n'.repeat(before / 4)}a=${'b'.repeat(length)}\nc=d\n`),
);
const UNITS = [
  ...LINES.flatMap((a) => LINES.flatMap((b) => [`[S]\n${a}\n${b}`, `[S]\r\n${a}\r\n${b}\r\n`, `${a}\n${b}\nstray\n`])),
  ...LONG,
  '[A]\n\u00a0\na=b\n',
];

export function configsOf(version) {
  const withVersion = ({ ignition = {}, ...rest }) => ({ ignition: { version, ...ignition }, ...rest });
  const changes = SECTIONS.flatMap((section) => [section, ...changed(section)]).filter((one) => !('IGNITION' in one));
  // The parser of units is the same for every spec.
  const units =
    version === '3.3.0' ? UNITS.map((contents) => ({ systemd: { units: [{ name: 'a.service', contents }] } })) : [];
  return [...new Set([...changes, ...units].map((config) => JSON.stringify(withVersion(config))))];
}
