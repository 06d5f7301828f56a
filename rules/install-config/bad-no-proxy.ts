import { parseCidr, parseIp } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { isDomain } from '../../src/model/install-config/names.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

const isExclusion = (item: string): boolean =>
  parseIp(item) !== undefined || parseCidr(item) !== undefined || isDomain(item.replace(/^\./, ''));

const withProxy = (noProxy: string): string => `proxy: {httpProxy: 'http://proxy.example.com', ${noProxy}}`;

export const badNoProxy: Rule = refusal({
  id: 'install-config/bad-no-proxy',
  summary: 'noProxy is not a comma-separated list of domains, addresses and networks.',
  why: 'It takes no space, wildcard, port, capital letter or empty item. A lone * is the one exception.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write a list such as .example.com,192.0.2.0/24. A leading dot stands for all subdomains.',
  examples: atTopLevel(withProxy("noProxy: '*.example.com'"), withProxy('noProxy: .example.com')),
  check({ proxy }, { fault }) {
    const { noProxy } = proxy;
    if (!noProxy.isSet || noProxy.value === '*') return;
    const items = noProxy.value.split(',').map((item) => item.trim());
    const bad = items.find((item) => !isExclusion(item));
    if (bad !== undefined)
      fault(noProxy, `has the item ${quote(bad)}, which is no lower-case domain, IP address or network`);
    else if (noProxy.value.includes(' '))
      fault(noProxy, 'has a space in it', {
        help: 'Remove the spaces.',
        fix: {
          title: 'Remove the spaces',
          certain: true,
          edit: { op: 'set', path: noProxy.path, value: items.join(',') },
        },
      });
  },
});
