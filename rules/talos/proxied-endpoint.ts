import { defineRule, type Field, listed, pluck, quote } from '../../src/rule-api/index.ts';
import {
  bypassesProxy,
  endpointOf,
  type MachineConfig,
  mirrorsOf,
  onWholeConfig,
  parseUrl,
  patchedWith,
} from '../../src/rule-api/talos.ts';

/** These are meant to be reached through the proxy. */
const PUBLIC_REGISTRY =
  /(?:^|\.)(?:docker\.io|gcr\.io|ghcr\.io|quay\.io|k8s\.io|pkg\.dev|ecr\.aws|amazonaws\.com|azurecr\.io|talos\.dev)$/;

/** Go looks at the name in upper case first. */
function variableOf(config: MachineConfig, name: string): Field | undefined {
  const holders = [...pluck(config.documents('EnvironmentConfig'), 'variables'), config.machine.get('env')];
  return [name.toUpperCase(), name]
    .flatMap((key) => holders.map((holder) => holder.get(key)))
    .find((field) => field.isSet);
}

export const proxiedEndpoint = defineRule({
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
  examples: () =>
    patchedWith(
      (value) => `machine: {env: {https_proxy: "http://proxy.example.com:3128", no_proxy: ${value}}}`,
      'localhost',
      '192.0.2.0/24',
    ),
  check: onWholeConfig((config) => {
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
    if (noProxy) noProxy.refuse(`misses ${hosts}`, { help: `Add ${hosts}, with commas between the entries.` });
    else
      given.refuse(`is set with no no_proxy, so it also serves ${hosts}`, {
        help: `Set no_proxy to include ${hosts}.`,
      });
  }),
});
