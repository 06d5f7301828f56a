import { contains, parseCidr, parseIp } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { listed } from '../../src/core/wording.ts';
import type { Leaf } from '../../src/model/install-config/fields.ts';
import { describeNetwork, networksOf } from '../../src/model/install-config/networks.ts';
import { parseUrl } from '../../src/model/install-config/urls.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

export const badProxy: Rule = refusal({
  id: 'install-config/bad-proxy',
  summary: "A proxy is missing, is not a URL of the right scheme, or lies inside the cluster's own networks.",
  why: 'httpProxy takes only http, and httpsProxy http or https. An address in the pod or service network would be routed into the cluster.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write it as http://HOST:PORT, with any special character of a password percent-encoded.',
  examples: atTopLevel(
    "proxy: {httpProxy: 'proxy.example.com:3128'}",
    "proxy: {httpProxy: 'http://proxy.example.com:3128'}",
  ),
  check(config, { fault }) {
    const { proxy, networking } = config;
    if (proxy.isSet && !proxy.httpProxy.isSet && !proxy.httpsProxy.isSet)
      fault(proxy, 'has neither httpProxy nor httpsProxy', { help: 'Add one of them, or remove proxy.' });
    // No part of a URL is quoted: in a malformed one, the password could be anywhere.
    const examine = (field: Leaf<string>, schemes: readonly string[]): void => {
      if (!field.isSet) return;
      const url = parseUrl(field.value);
      if (!url || !schemes.includes(url.scheme)) {
        fault(field, `is not a well-formed ${listed(schemes, 'or')} URL`);
        return;
      }
      const ip = parseIp(url.hostname);
      const holder = networksOf(config, ['service', 'cluster']).find(({ network }) => contains(network, ip));
      if (holder || contains(parseCidr(networking.ovnKubernetesConfig.ipv4.internalJoinSubnet.value), ip))
        fault(field, `has an address inside ${holder ? describeNetwork(holder) : 'the join subnet'}`, {
          help: 'Move that network to a range that does not hold the proxy.',
        });
    };
    examine(proxy.httpProxy, ['http']);
    examine(proxy.httpsProxy, ['http', 'https']);
  },
});
