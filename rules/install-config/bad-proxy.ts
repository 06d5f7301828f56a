import { atTopLevel } from '../../src/rule-api/examples.ts';
import { contains, parseCidr, parseIp } from '../../src/rule-api/formats.ts';
import { defineRule, type Field, listed, whereKnown } from '../../src/rule-api/index.ts';
import {
  describeNetwork,
  INSTALLER,
  networksOf,
  onInstallConfig,
  parseUrl,
} from '../../src/rule-api/install-config.ts';

export const badProxy = defineRule(INSTALLER, {
  id: 'install-config/bad-proxy',
  summary: "A proxy is missing, is not a URL of the right scheme, or lies inside the cluster's own networks.",
  why: 'httpProxy takes only http, and httpsProxy http or https. An address in the pod or service network would be routed into the cluster.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write it as http://HOST:PORT, with any special character of a password percent-encoded.',
  examples: () =>
    atTopLevel("proxy: {httpProxy: 'proxy.example.com:3128'}", "proxy: {httpProxy: 'http://proxy.example.com:3128'}"),
  check: onInstallConfig((config) => {
    const { proxy, networking } = config;
    if (whereKnown(() => proxy.isSet && !proxy.get('httpProxy').isSet && !proxy.get('httpsProxy').isSet))
      proxy.refuse('has neither httpProxy nor httpsProxy', { help: 'Add one of them, or remove proxy.' });
    // No part of a URL is quoted: in a malformed one, the password could be anywhere.
    const examine = (field: Field<string>, schemes: readonly string[]): void => {
      if (!field.isSet) return;
      const url = parseUrl(field.text);
      if (!url || !schemes.includes(url.scheme)) {
        field.refuse(`is not a well-formed ${listed(schemes, 'or')} URL`);
        return;
      }
      const ip = parseIp(url.hostname);
      const holder = networksOf(config, ['service', 'cluster']).find(({ network }) => contains(network, ip));
      if (holder || contains(parseCidr(networking.get('ovnKubernetesConfig.ipv4.internalJoinSubnet').text), ip))
        field.refuse(`has an address inside ${holder ? describeNetwork(holder) : 'the join subnet'}`, {
          help: 'Move that network to a range that does not hold the proxy.',
        });
    };
    whereKnown(() => examine(proxy.get('httpProxy'), ['http']));
    examine(proxy.get('httpsProxy'), ['http', 'https']);
  }),
});
