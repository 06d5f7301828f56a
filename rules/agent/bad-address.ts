import { parseIp } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { isTimeServer, TIME_SERVER } from '../../src/model/install-config/names.ts';
import { parseUrl } from '../../src/model/install-config/urls.ts';
import { inAgentConfig } from '../install-config/examples.ts';
import { agentRule } from './agent-rule.ts';

export const badAddress: Rule = agentRule({
  id: 'agent/bad-address',
  summary: "The rendezvous IP, a time server or the boot artifacts' URL is malformed.",
  why: 'The installer writes each into the image as it is.',
  source: 'openshift/installer pkg/asset/agent/agentconfig/agent_config.go',
  help: 'Correct the value.',
  examples: inAgentConfig('rendezvousIP: 10.0.0.10/16', 'rendezvousIP: 10.0.0.10'),
  check({ rendezvousIP, additionalNTPSources, bootArtifactsBaseURL: url }, { expects }) {
    if (rendezvousIP.isSet)
      expects(rendezvousIP, parseIp(rendezvousIP.value) !== undefined, 'be an IP address, with no prefix');
    for (const source of additionalNTPSources.items) expects(source, isTimeServer(source.value), TIME_SERVER);
    if (url.isSet)
      expects(url, parseUrl(url.value) !== undefined, 'be a URL with a scheme, such as http://boot.example.com');
  },
});
