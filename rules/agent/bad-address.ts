import { inAgentConfig } from '../../src/rule-api/examples.ts';
import { isAddress } from '../../src/rule-api/formats.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, isTimeServer, onAgentConfig, parseUrl, TIME_SERVER } from '../../src/rule-api/install-config.ts';

export const badAddress = defineRule(INSTALLER, {
  id: 'agent/bad-address',
  summary: "The rendezvous IP, a time server or the boot artifacts' URL is malformed.",
  why: 'The installer writes each into the image as it is.',
  source: 'openshift/installer pkg/asset/agent/agentconfig/agent_config.go',
  help: 'Correct the value.',
  examples: () => inAgentConfig('rendezvousIP: 10.0.0.10/16', 'rendezvousIP: 10.0.0.10'),
  check: onAgentConfig(({ rendezvousIP, additionalNTPSources, bootArtifactsBaseURL: url }) => {
    rendezvousIP.ifSet?.expect(isAddress, 'be an IP address, with no prefix');
    for (const source of additionalNTPSources.knownItems) source.expect(isTimeServer, TIME_SERVER);
    url.ifSet?.expect(
      (text) => parseUrl(text) !== undefined,
      'be a URL with a scheme, such as http://boot.example.com',
    );
  }),
});
