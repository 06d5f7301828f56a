import { type JsonObject, listAt, stringAt } from '../../src/core/json.ts';
import type { Problem, Rule } from '../../src/core/rule.ts';
import { ignitionFiles } from '../../src/model/views/machine-configs.ts';
import { dataUrlFault, holdsGzip, isDataUrl, isRemoteUrl } from './data-url.ts';
import { withFile } from './examples.ts';

function faultOf(file: JsonObject): Omit<Problem, 'at'> | undefined {
  if (file.append === true || listAt(file, 'append').length > 0) {
    const help = 'Write the whole file, or a drop-in file beside it.';
    return { path: ['append'], part: 'key', message: 'The daemon on the node refuses to append to a file.', help };
  }
  const source = stringAt(file, 'contents', 'source') ?? '';
  if (isRemoteUrl(source))
    return { path: ['contents', 'source'], message: 'The daemon on the node reads only data: URLs.' };
  const isFalseGzip =
    stringAt(file, 'contents', 'compression') === 'gzip' &&
    isDataUrl(source) &&
    !dataUrlFault(source) &&
    !holdsGzip(source);
  const help = 'Remove compression, or compress the content.';
  return isFalseGzip
    ? { path: ['contents', 'compression'], message: 'The content is not gzip data.', help }
    : undefined;
}

export const unverifiableFile: Rule = {
  id: 'machine-config/unverifiable-file',
  severity: 'warning',
  summary: 'A file is fetched, appended to, or wrongly marked as compressed.',
  why: 'The pool renders, but the daemon on each node compares every file with its config, and can do so only for whole files in data: URLs.',
  source: 'openshift/machine-config-operator pkg/daemon/on_disk_validation.go',
  effect: { outcome: 'late', consequence: 'the nodes turn degraded, and so does the machine-config operator.' },
  help: 'Put the content into a data: URL.',
  examples: {
    failing: withFile('path: /etc/motd, contents: {source: "https://example.com/motd"}'),
    passing: withFile('path: /etc/motd, contents: {source: "data:,hello"}'),
  },
  check(cluster, report) {
    for (const { entry, path, config } of ignitionFiles(cluster)) {
      const fault = faultOf(entry);
      if (fault) report({ ...fault, at: config.at, path: [...path, ...fault.path] });
    }
  },
};
