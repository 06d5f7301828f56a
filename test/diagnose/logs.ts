// Logs in the formats of cluster-bootstrap, journalctl and the installer, and bundles that hold them.
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { diagnose } from '../../src/apps/diagnose/diagnose.ts';
import { memoryFileSystem } from '../../src/index.ts';

export const journal = (...lines) =>
  lines
    .flat()
    .map(
      (line) =>
        `Mar 03 10:00:00 bootstrap ${line.startsWith('bootkube.service:') ? 'systemd[1]' : 'bootkube.sh[42]'}: ${line}\n`,
    )
    .join('');

export const created = ({ file, resource = 'things.v1./a -n ' }) => `Created "${file}" ${resource}`;

/** One round of the creator, in which these manifests fail. One without a resource has a kind that is not served. */
export const round = (number, ...failures) => [
  ...failures
    .filter(({ resource }) => resource)
    .map(({ file, resource, reason }) => `Failed to create "${file}" ${resource}: ${reason}`),
  `[#${number}] failed to create some manifests:`,
  ...failures
    .toSorted((a, b) => (a.file < b.file ? -1 : 1))
    .map(
      ({ file, resource, reason }) =>
        `"${file}": ${resource ? `failed to create ${resource}` : `unable to get REST mapping for "${file}"`}: ${reason}`,
    ),
];

export const CLASH = {
  file: 'tides-02-web-service.yaml',
  resource: 'services.v1./web -n tides',
  reason: 'Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated',
};
export const EARLY = {
  file: 'a-config.yaml',
  resource: 'configmaps.v1./a -n shop',
  reason: 'namespaces "shop" not found',
};
export const unserved = (file, kind, version) => ({
  file,
  reason: `no matches for kind "${kind}" in version "${version}"`,
});

export const installerLog = (...entries) =>
  entries
    .flat()
    .map((entry) => {
      const [, level, message] = /^(\w+) (.*)$/s.exec(entry);
      return `time="2026-03-03T10:00:00Z" level=${level} msg=${JSON.stringify(message)}\n`;
    })
    .join('');

export async function bundle(files) {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) archive.entry({ name: `log-bundle-1/${name}` }, content);
  archive.finalize();
  return gzipSync(await buffer(archive));
}

export async function* chunksOf(content, size = 1000) {
  const bytes = Buffer.from(content);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

/** Diagnoses a log, and some files by path if they are given. */
export const diagnoseLog = (content, files) =>
  diagnose({
    name: 'log',
    bytes: chunksOf(content),
    cwd: '/project',
    directory: files && '.',
    files: memoryFileSystem(files ?? {}, '/project'),
  });

export const culpritsOf = async (content, files) => (await diagnoseLog(content, files)).culprits;
