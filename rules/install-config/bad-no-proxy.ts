import { atTopLevel } from '../../src/rule-api/examples.ts';
import { parseCidr, parseIp } from '../../src/rule-api/formats.ts';
import { defineRule, quote } from '../../src/rule-api/index.ts';
import { INSTALLER, isDomain, onInstallConfig } from '../../src/rule-api/install-config.ts';

const isExclusion = (item: string): boolean =>
  parseIp(item) !== undefined || parseCidr(item) !== undefined || isDomain(item.replace(/^\./, ''));

const withProxy = (noProxy: string): string => `proxy: {httpProxy: 'http://proxy.example.com', ${noProxy}}`;

export const badNoProxy = defineRule(INSTALLER, {
  id: 'install-config/bad-no-proxy',
  summary: 'noProxy is not a comma-separated list of domains, addresses and networks.',
  why: 'It takes no space, wildcard, port, capital letter or empty item. A lone * is the one exception.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write a list such as .example.com,192.0.2.0/24. A leading dot stands for all subdomains.',
  examples: () => atTopLevel(withProxy("noProxy: '*.example.com'"), withProxy('noProxy: .example.com')),
  check: onInstallConfig(({ proxy }) => {
    const { noProxy } = proxy.fields;
    if (!noProxy.isSet || noProxy.text === '*') return;
    const items = noProxy.text.split(',').map((item) => item.trim());
    const bad = items.find((item) => !isExclusion(item));
    if (bad !== undefined)
      noProxy.refuse(`has the item ${quote(bad)}, which is no lower-case domain, IP address or network`);
    else if (noProxy.text.includes(' '))
      noProxy.refuse('has a space in it', {
        help: 'Remove the spaces.',
        fix: {
          title: 'Remove the spaces',
          certain: true,
          edit: { op: 'set', path: noProxy.path, value: items.join(',') },
        },
      });
  }),
});
