import { defineRule, type Field, quote } from '../../src/rule-api/index.ts';
import { isObject } from '../../src/rule-api/values.ts';
import { inAnyLetterCase, isSpec3, storageOf } from '../../src/rule-api/views.ts';
import { onIgnition } from './support/checks.ts';
import { dataUrlFault, isDataUrl, isRemoteUrl } from './support/data-url.ts';
import { cannotRender } from './support/effects.ts';
import { withFile } from './support/examples.ts';

function checkSource(source: Field): void {
  const { text } = source;
  if (!text || isRemoteUrl(text)) return;
  if (!isDataUrl(text))
    source.report('This source is not a URL of a scheme that Ignition reads.', {
      effect: cannotRender('invalid url scheme'),
    });
  else if (dataUrlFault(text)) source.report(`This data: URL ${dataUrlFault(text)}.`);
}

function checkResource(resource: Field): void {
  const [compression, hash] = [resource.get('compression'), resource.get('verification.hash')];
  checkSource(resource.get('source'));
  if (compression.text && compression.text !== 'gzip')
    compression.report(`Ignition does not know the compression ${quote(compression.text)}.`, {
      help: 'Write gzip, or leave it out.',
      effect: cannotRender('invalid compression method'),
    });
  if (typeof hash.value === 'string' && !/^(?:sha256-.{64}|sha512-.{128})$/.test(hash.text))
    hash.report('This is not a hash that Ignition reads.', {
      help: 'Write sha256- or sha512-, followed by the whole sum in hex.',
    });
}

function checkOverwrite(file: Field): void {
  const contents = inAnyLetterCase(file, 'contents');
  const written = contents?.value ?? {};
  if (!file.get('overwrite').isTrue || !isObject(written) || inAnyLetterCase(contents, 'source')?.exists) return;
  const isButane = 'inline' in written || 'local' in written;
  const since = isButane ? ', since inline and local are Butane fields' : '';
  file
    .get(isButane ? 'contents' : 'overwrite')
    .report(`This file has overwrite: true but no contents.source${since}.`, {
      part: 'key',
      help: isButane
        ? 'Run butane, or write the content as a data: URL.'
        : 'For an empty file, set contents.source to "data:,".',
      effect: cannotRender('overwrite must be false if source is unspecified'),
    });
}

export const invalidContents = defineRule({
  id: 'machine-config/invalid-contents',
  severity: 'error',
  summary: 'Ignition cannot read the contents of a file.',
  why: 'A source is a URL. In a data: URL, spaces, line breaks and most punctuation have to be percent-encoded, and base64 has to be standard and padded.',
  source: 'coreos/ignition config/v3_5/types/{file,resource,url}.go; vincent-petithory/dataurl lex.go',
  effect: cannotRender('config is not valid'),
  help: 'Write data:;base64, followed by the output of `base64 -w0 FILE`.',
  examples: () => ({
    failing: withFile('path: /etc/motd, contents: {source: "data:,hello world"}'),
    passing: withFile('path: /etc/motd, contents: {source: "data:,hello%20world"}'),
  }),
  check: onIgnition((config) => {
    for (const file of storageOf(config, 'files')) {
      for (const resource of [file.get('contents'), ...file.get('append').items]) checkResource(resource);
      if (isSpec3(config)) checkOverwrite(file);
    }
  }),
});
