import { defineRule } from '../../src/rule-api/index.ts';
import {
  document,
  type GoUrl,
  hasNoPath,
  onValidation,
  parseUrl,
  patchedWith,
  splitHostPort,
  TALOS_REFUSES,
} from '../../src/rule-api/talos.ts';

const isUrl =
  (test: (url: GoUrl) => boolean) =>
  (text: string): boolean => {
    const url = parseUrl(text);
    return url !== undefined && test(url);
  };

const isSocket = ({ scheme }: GoUrl): boolean => scheme === 'tcp' || scheme === 'udp';

export const invalidDestination = defineRule({
  id: 'talos-config/invalid-destination',
  severity: 'error',
  summary: 'A log, event, discovery or SideroLink destination is malformed.',
  why: 'Each service takes its own schemes, and none takes a path.',
  source: 'siderolabs/talos pkg/machinery/config/types/',
  effect: TALOS_REFUSES,
  help: 'Write the destination in the form that the message gives.',
  examples: () =>
    patchedWith(
      (value) => document('KmsgLogConfig', `name: remote\nurl: ${value}`),
      'https://192.0.2.5:5044',
      'udp://192.0.2.5:5044',
    ),
  check: onValidation((config) => {
    for (const destination of config.machine.get('logging.destinations').knownItems) {
      destination.get('endpoint').expect(
        isUrl((url) => isSocket(url) && url.host !== ''),
        'be a tcp:// or udp:// URL with a host',
      );
      destination.get('format').expect((format) => format === 'json_lines', 'be json_lines');
    }
    for (const log of config.documents('KmsgLogConfig'))
      log.get('url').expect(
        isUrl((url) => isSocket(url) && url.port !== '' && hasNoPath(url)),
        'be a tcp:// or udp:// URL with a port and no path',
      );
    for (const link of config.documents('SideroLinkConfig'))
      link.get('apiUrl').expect(
        isUrl((url) => ['https', 'grpc'].includes(url.scheme) && hasNoPath(url)),
        'be an https:// or grpc:// URL with no path',
      );
    for (const sink of config.documents('EventSinkConfig'))
      sink.get('endpoint').expect((text) => splitHostPort(text) !== undefined, 'be a host with a port');
    const service = config.cluster.get('discovery.registries.service');
    if (config.cluster.get('discovery.enabled').isTrue && !service.get('disabled').isTrue)
      service.get('endpoint').ifSet?.expect(
        isUrl((url) => (url.scheme !== '' || url.path === '/') && hasNoPath(url)),
        'be a URL with no path',
      );
  }),
});
