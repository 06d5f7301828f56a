import { isObject, type Json, listAt, type Path, stringAt } from '../../src/core/json.ts';
import type { Problem, Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { type IgnitionEntry, ignitionFiles } from '../../src/model/views/machine-configs.ts';
import { goField } from '../../src/schema/go-shape.ts';
import { dataUrlFault, isDataUrl, isRemoteUrl } from './data-url.ts';
import { withFile } from './examples.ts';
import { cannotRender } from './outcomes.ts';

type Fault = Omit<Problem, 'at'>;

function sourceFault(source: string): Omit<Fault, 'path'> | undefined {
  if (!source || isRemoteUrl(source)) return undefined;
  if (!isDataUrl(source))
    return {
      message: 'This source is not a URL of a scheme that Ignition reads.',
      effect: cannotRender('invalid url scheme'),
    };
  const fault = dataUrlFault(source);
  return fault ? { message: `This data: URL ${fault}.` } : undefined;
}

function resourceFaults(resource: Json | undefined, path: Path): Fault[] {
  const faults: Fault[] = [];
  const source = sourceFault(stringAt(resource, 'source') ?? '');
  if (source) faults.push({ ...source, path: [...path, 'source'] });
  const compression = stringAt(resource, 'compression');
  if (compression && compression !== 'gzip') {
    faults.push({
      path: [...path, 'compression'],
      message: `Ignition does not know the compression ${quote(compression)}.`,
      help: 'Write gzip, or leave it out.',
      effect: cannotRender('invalid compression method'),
    });
  }
  const hash = stringAt(resource, 'verification', 'hash');
  if (hash !== undefined && !/^(?:sha256-.{64}|sha512-.{128})$/.test(hash)) {
    faults.push({
      path: [...path, 'verification', 'hash'],
      message: 'This is not a hash that Ignition reads.',
      help: 'Write sha256- or sha512-, followed by the whole sum in hex.',
    });
  }
  return faults;
}

function overwriteFaults({ entry, path, config }: IgnitionEntry): Fault[] {
  const contents = goField(entry, 'contents') ?? {};
  if (!config.isSpec3 || entry.overwrite !== true || !isObject(contents)) return [];
  if ((goField(contents, 'source') ?? null) !== null) return [];
  const isButane = 'inline' in contents || 'local' in contents;
  return [
    {
      path: [...path, isButane ? 'contents' : 'overwrite'],
      part: 'key',
      message: `This file has overwrite: true but no contents.source${isButane ? ', since inline and local are Butane fields' : ''}.`,
      help: isButane
        ? 'Run butane, or write the content as a data: URL.'
        : 'For an empty file, set contents.source to "data:,".',
      effect: cannotRender('overwrite must be false if source is unspecified'),
    },
  ];
}

export const invalidContents: Rule = {
  id: 'machine-config/invalid-contents',
  severity: 'error',
  summary: 'Ignition cannot read the contents of a file.',
  why: 'A source is a URL. In a data: URL, spaces, line breaks and most punctuation have to be percent-encoded, and base64 has to be standard and padded.',
  source: 'coreos/ignition config/v3_5/types/{file,resource,url}.go; vincent-petithory/dataurl lex.go',
  effect: cannotRender('config is not valid'),
  help: 'Write data:;base64, followed by the output of `base64 -w0 FILE`.',
  examples: {
    failing: withFile('path: /etc/motd, contents: {source: "data:,hello world"}'),
    passing: withFile('path: /etc/motd, contents: {source: "data:,hello%20world"}'),
  },
  check(cluster, report) {
    for (const file of ignitionFiles(cluster)) {
      const { entry, path, config } = file;
      const faults = [
        ...resourceFaults(entry.contents, [...path, 'contents']),
        ...listAt(entry, 'append').flatMap((each, index) => resourceFaults(each, [...path, 'append', index])),
        ...overwriteFaults(file),
      ];
      for (const fault of faults) report({ ...fault, at: config.at });
    }
  },
};
