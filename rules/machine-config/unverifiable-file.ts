import { defineRule } from '../../src/rule-api/index.ts';
import { onIgnition } from './support/checks.ts';
import { dataUrlFault, holdsGzip, isDataUrl, isRemoteUrl } from './support/data-url.ts';
import { storageOf } from './support/entries.ts';
import { withFile } from './support/examples.ts';

export const unverifiableFile = defineRule({
  id: 'machine-config/unverifiable-file',
  severity: 'warning',
  summary: 'A file is fetched, appended to, or wrongly marked as compressed.',
  why: 'The pool renders, but the daemon on each node compares every file with its config, and can do so only for whole files in data: URLs.',
  source: 'openshift/machine-config-operator pkg/daemon/on_disk_validation.go',
  effect: { outcome: 'late', consequence: 'the nodes turn degraded, and so does the machine-config operator.' },
  help: 'Put the content into a data: URL.',
  examples: () => ({
    failing: withFile('path: /etc/motd, contents: {source: "https://example.com/motd"}'),
    passing: withFile('path: /etc/motd, contents: {source: "data:,hello"}'),
  }),
  check: onIgnition((config, { carrier }) => {
    if (carrier !== 'machine-config') return;
    for (const file of storageOf(config, 'files')) {
      const [append, source, compression] = [
        file.get('append'),
        file.get('contents.source'),
        file.get('contents.compression'),
      ];
      const { text } = source;
      if (append.isTrue || append.items.length > 0)
        append.report('The daemon on the node refuses to append to a file.', {
          part: 'key',
          help: 'Write the whole file, or a drop-in file beside it.',
        });
      else if (isRemoteUrl(text)) source.report('The daemon on the node reads only data: URLs.');
      else if (compression.text === 'gzip' && isDataUrl(text) && !dataUrlFault(text) && !holdsGzip(text))
        compression.report('The content is not gzip data.', { help: 'Remove compression, or compress the content.' });
    }
  }),
});
