import type { Rule } from '../../src/core/rule.ts';
import { splitHostPort } from '../../src/sources/talos/go/addresses.ts';
import { type GoUrl, hasNoPath, parseUrl } from '../../src/sources/talos/go/url.ts';
import { document, patchedWith } from './examples.ts';
import { TALOS_REFUSES, validating } from './verdicts.ts';

const isUrl =
  (test: (url: GoUrl) => boolean) =>
  (text: string): boolean => {
    const url = parseUrl(text);
    return url !== undefined && test(url);
  };

const isSocket = ({ scheme }: GoUrl): boolean => scheme === 'tcp' || scheme === 'udp';

export const invalidDestination: Rule = {
  id: 'talos-config/invalid-destination',
  severity: 'error',
  summary: 'A log, event, discovery or SideroLink destination is malformed.',
  why: 'Each service takes its own schemes, and none takes a path.',
  source: 'siderolabs/talos pkg/machinery/config/types/',
  effect: TALOS_REFUSES,
  help: 'Write the destination in the form that the message gives.',
  examples: patchedWith(
    (value) => document('KmsgLogConfig', `name: remote\nurl: ${value}`),
    'https://192.0.2.5:5044',
    'udp://192.0.2.5:5044',
  ),
  check: validating((config, { demand, allow }) => {
    for (const destination of config.machine.at('logging.destinations').items) {
      demand(
        destination.at('endpoint'),
        isUrl((url) => isSocket(url) && url.host !== ''),
        'a tcp:// or udp:// URL with a host',
      );
      demand(destination.at('format'), (format) => format === 'json_lines', 'json_lines');
    }
    for (const log of config.documents('KmsgLogConfig'))
      demand(
        log.at('url'),
        isUrl((url) => isSocket(url) && url.port !== '' && hasNoPath(url)),
        'a tcp:// or udp:// URL with a port and no path',
      );
    for (const link of config.documents('SideroLinkConfig'))
      demand(
        link.at('apiUrl'),
        isUrl((url) => ['https', 'grpc'].includes(url.scheme) && hasNoPath(url)),
        'an https:// or grpc:// URL with no path',
      );
    for (const sink of config.documents('EventSinkConfig'))
      demand(sink.at('endpoint'), (text) => splitHostPort(text) !== undefined, 'a host with a port');
    const service = config.cluster.at('discovery.registries.service');
    if (config.cluster.at('discovery.enabled').isTrue && !service.at('disabled').isTrue)
      allow(
        service.at('endpoint'),
        isUrl((url) => (url.scheme !== '' || url.path === '/') && hasNoPath(url)),
        'a URL with no path',
      );
  }),
};
