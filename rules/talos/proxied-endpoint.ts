import type { Rule } from '../../src/core/rule.ts';
import { listed, quote } from '../../src/core/wording.ts';
import type { Field } from '../../src/sources/talos/config/field.ts';
import { endpointOf, type MachineConfig } from '../../src/sources/talos/config/machine-config.ts';
import { mirrorsOf } from '../../src/sources/talos/config/mirrors.ts';
import { bypassesProxy } from '../../src/sources/talos/go/no-proxy.ts';
import { parseUrl } from '../../src/sources/talos/go/url.ts';
import { patchedWith } from '../talos-config/examples.ts';
import { eachConfig } from '../talos-config/verdicts.ts';

/** These are meant to be reached through the proxy. */
const PUBLIC_REGISTRY =
  /(?:^|\.)(?:docker\.io|gcr\.io|ghcr\.io|quay\.io|k8s\.io|pkg\.dev|ecr\.aws|amazonaws\.com|azurecr\.io|talos\.dev)$/;

/** Go looks at the name in upper case first. */
function variableOf(config: MachineConfig, name: string): Field | undefined {
  const holders = [
    ...config.documents('EnvironmentConfig').map((one) => one.at('variables')),
    config.machine.at('env'),
  ];
  return [name.toUpperCase(), name]
    .flatMap((key) => holders.map((holder) => holder.at(key)))
    .find((field) => field.isSet);
}

export const proxiedEndpoint: Rule = {
  id: 'talos/proxied-endpoint',
  severity: 'warning',
  summary: 'A proxy is set, and no_proxy misses the cluster endpoint or a registry mirror.',
  why: 'Talos adds nothing to no_proxy. It is read as Go reads it: addresses, subnets and domain suffixes, separated by commas.',
  source: 'siderolabs/talos pkg/httpdefaults/httpdefaults.go',
  effect: {
    outcome: 'stall',
    consequence: 'requests for those hosts go to the proxy, and the node never joins unless the proxy can reach them.',
  },
  help: 'Add the hosts to no_proxy.',
  examples: patchedWith(
    (value) => `machine: {env: {https_proxy: "http://proxy.example.com:3128", no_proxy: ${value}}}`,
    'localhost',
    '192.0.2.0/24',
  ),
  check: eachConfig((config, { refuse }) => {
    const noProxy = variableOf(config, 'no_proxy');
    const missed = new Set<string>();
    let given: Field | undefined;
    for (const field of [endpointOf(config), ...mirrorsOf(config).flatMap(({ endpoints }) => endpoints)]) {
      const url = field.isKnown ? parseUrl(field.text) : undefined;
      const proxy = url && variableOf(config, `${url.scheme}_proxy`);
      if (!url?.hostname || !proxy || PUBLIC_REGISTRY.test(url.hostname) || bypassesProxy(url, noProxy?.text ?? ''))
        continue;
      missed.add(url.hostname);
      given ??= proxy;
    }
    if (!given) return;
    const hosts = listed([...missed].map(quote));
    if (noProxy) refuse(noProxy, `misses ${hosts}`, { help: `Add ${hosts}, with commas between the entries.` });
    else
      refuse(given, `is set with no no_proxy, so it also serves ${hosts}`, {
        help: `Set no_proxy to include ${hosts}.`,
      });
  }),
};
