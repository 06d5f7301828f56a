import { checkEach, defineRule, type Field, quote } from '../../src/rule-api/index.ts';
import { onSpec3, onValidation } from './support/checks.ts';
import { cannotRender, NOT_VALID } from './support/effects.ts';
import { entriesOf, referencesOf, resourcesIn, sourcesOf, storageOf } from './support/entries.ts';
import { withFile } from './support/examples.ts';
import { NEWEST_SPEC } from './support/ignition-fields.ts';
import { isHttpUrl, sourceFault } from './support/source-url.ts';

function checkResource(resource: Field, spec: number): void {
  const [source, compression] = [resource.get('source'), resource.get('compression')];
  const fault = source.text && sourceFault(source.text, spec);
  if (fault) source.report(fault.message, { help: fault.help, effect: cannotRender(fault.logLine) });
  if (compression.text && compression.text !== 'gzip')
    compression.report(`Ignition does not know the compression ${quote(compression.text)}.`, {
      help: 'Write gzip, or leave it out.',
      effect: cannotRender('invalid compression method'),
    });
  const hash = resource.get('verification.hash');
  const [form, sums] =
    spec >= 1 ? [/^(?:sha256-.{64}|sha512-.{128})$/s, 'sha256- or sha512-'] : [/^sha512-.{128}$/s, 'sha512-'];
  if (typeof hash.value === 'string' && !form.test(hash.text))
    hash.report('This is not a hash that Ignition reads.', {
      help: `Write ${sums}, followed by the whole sum in hex.`,
    });
}

function checkHashHasSource(resource: Field): void {
  const hash = resource.get('verification.hash');
  if (hash.exists && sourcesOf(resource).length === 0)
    hash.report('There is a hash, but no source to verify.', { help: 'Add the source, or remove the hash.' });
}

function checkHeaders(resource: Field): void {
  const [source, headers] = [resource.get('source'), resource.get('httpHeaders')];
  if (!isHttpUrl(source.text))
    headers.forbid('without an http: or https: source', { help: 'Remove the headers.', given: source });
  for (const header of entriesOf(resource, 'httpHeaders')) {
    const help = 'Give the header a name and a value.';
    header.get('name').need(undefined, { help });
    if (header.get('value').value === '') header.get('value').refuse('is empty', { help });
  }
}

function checkOverwrite(file: Field): void {
  const contents = file.get('contents');
  if (!file.get('overwrite').isTrue || sourcesOf(contents).length > 0) return;
  const isButane = ['inline', 'local'].some((key) => contents.written(key) !== undefined);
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

function checkReference(reference: Field): void {
  if (sourcesOf(reference).every(({ name }) => name === 'source'))
    reference.get('source').need(undefined, { help: 'Give its URL, or remove the entry.' });
}

export const invalidContents = defineRule({
  id: 'machine-config/invalid-contents',
  severity: 'error',
  summary: 'Ignition cannot read the source of a file, a key, an authority or another config.',
  why: 'A source is a URL. In a data: URL, spaces, line breaks and most punctuation have to be percent-encoded, and base64 has to be standard and padded.',
  source: 'coreos/ignition config/v3_5/types/{file,resource,url}.go; vincent-petithory/dataurl lex.go',
  effect: cannotRender(NOT_VALID),
  help: 'Write data:;base64, followed by the output of `base64 -w0 FILE`.',
  examples: () => ({
    failing: withFile('path: /etc/motd, contents: {source: "data:,hello world"}'),
    passing: withFile('path: /etc/motd, contents: {source: "data:,hello%20world"}'),
  }),
  check: [
    onValidation((root, { spec = NEWEST_SPEC }) =>
      checkEach(resourcesIn(root), (resource) => checkResource(resource, spec)),
    ),
    onSpec3((root, spec) => {
      const [merged = [], authorities = []] = referencesOf(root);
      // Spec 3.0 asks less of what is not a file.
      const verified = resourcesIn(root).filter(({ path }) => spec >= 1 || path.includes('files'));
      checkEach(verified, checkHashHasSource);
      checkEach(resourcesIn(root), checkHeaders);
      checkEach(storageOf(root, 'files'), checkOverwrite);
      checkEach(spec >= 1 ? [...merged, ...authorities] : authorities, checkReference);
    }),
  ],
});
